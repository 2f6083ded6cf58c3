import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { enclosingProject } from "@drift/project/load-project";
import type { Project } from "@drift/project/project";
import { recordsFolder } from "@drift/records/layout";
import { type Writer, withWriter } from "@drift/records/writer";
import type { RunContext } from "@drift/runner/task";
import { EXIT } from "./exit-code.ts";
import { ProgressBar } from "./progress-bar.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Runs `work` as the only writer of the project's record, or of the one in the current folder. */
export function withProjectWriter<T>(
  project: Project | null,
  work: (writer: Writer) => T | Promise<T>,
): Promise<T> {
  const folder = project?.folder ?? process.cwd();
  const outer = project || existsSync(recordsFolder(folder)) ? null : enclosingProject(folder);
  if (outer)
    console.error(`This starts a records/ of its own here. To use the project in ${outer}, go there.`);
  const onKeyCreated = (key: string): void =>
    console.error(`Some of the text is stored encrypted. Its key is ${key}: back it up.`);
  return withWriter(folder, { recipients: project?.recipients ?? [], onKeyCreated }, work);
}

/** Runs `work`, which calls models, with the writer, a progress bar and a signal that Ctrl-C aborts. */
export async function withRunContext<T>(
  project: Project | null,
  work: (context: RunContext) => Promise<T>,
): Promise<T> {
  // V8 takes the objects of calls in flight for lasting ones, and a long run then holds 90 MB of their garbage.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const progress = new ProgressBar();
  const interrupted = new AbortController();
  function interrupt(): void {
    progress.clear();
    if (interrupted.signal.aborted) process.exit(EXIT.incomplete);
    console.error("Stopping once the calls in flight are stored. Press Ctrl-C again to stop at once.");
    interrupted.abort();
  }
  for (const name of STOP_SIGNALS) process.on(name, interrupt);
  try {
    return await withProjectWriter(project, (writer) =>
      work({ writer, env: process.env, signal: interrupted.signal, progress }),
    );
  } finally {
    progress.clear();
    for (const name of STOP_SIGNALS) process.off(name, interrupt);
  }
}
