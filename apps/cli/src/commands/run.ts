import { loadProject } from "@drift/project/load-project";
import type { Shard } from "@drift/runner/task";
import type { ExitCode } from "../exit-code.ts";
import type { HandOptions } from "./run-by-hand.ts";

export async function run(options: HandOptions & { due?: boolean; shard?: Shard }): Promise<ExitCode> {
  const project = loadProject(process.cwd());
  if (options.due) return (await import("./run-due.ts")).run(project, options);
  return (await import("./run-by-hand.ts")).run(project, options);
}
