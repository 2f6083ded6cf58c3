import { existsSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { PooledAnswer, PoolSource } from "@drift/analysis/labels/answer-pool";
import { drawSample, type Reading } from "@drift/analysis/labels/draw-sample";
import { KeptLabels } from "@drift/analysis/labels/kept-labels";
import type { LabelKind } from "@drift/analysis/labels/label";
import { labelSheet, readLabelFile } from "@drift/analysis/labels/label-file";
import { noteLabels } from "@drift/analysis/labels/note-labels";
import { standingLabels } from "@drift/analysis/labels/settle-labels";
import { InputError } from "@drift/input/input-error";
import type { Project } from "@drift/project/project";
import { readIdentities } from "@drift/records/keyring";
import { openRecords } from "@drift/records/open-records";
import { RecordBusyError } from "@drift/records/record-busy-error";
import type { RunChoice } from "@drift/records/select-run";
import { selectRuns } from "@drift/records/select-runs";
import { counted } from "@drift/reports/format-number";
import { withProjectWriter } from "./with-run-context.ts";

const BUSY_WAIT_MS = 1000;

export interface LabelOptions extends RunChoice {
  labeller?: string;
  count: number;
  again?: boolean;
  export?: string;
  from?: string;
}

export interface Labelling {
  kind: LabelKind;
  project: Project | null;
  pool(source: PoolSource): Promise<PooledAnswer[]>;
  /** What to say when the record has no such answers. */
  none: string;
}

/** Takes labels from a file or from a person at the terminal, or writes a sheet for them. */
export async function gatherLabels(options: LabelOptions, labelling: Labelling): Promise<void> {
  const { kind, project } = labelling;
  await recordKept(project);
  const records = openRecords(process.cwd());
  try {
    const runs = selectRuns(records, options).filter((run) => run.kind !== "canary");
    const pool = await labelling.pool({ records, runs, identities: readIdentities(process.env) });
    if (pool.length === 0) throw new InputError(labelling.none);
    const labeller = options.labeller?.trim().normalize() || undefined;
    const draw: Draw = async (from, name) => {
      const again = options.again ? name : undefined;
      const sample = await drawSample(from, standingLabels(records, kind), {
        kind,
        count: options.count,
        again,
      });
      if (sample.length > 0) return sample;
      throw new InputError(
        again
          ? `${again} has no labelled answer left to read a second time.`
          : "Every distinct answer that can be shown has been labelled. Add --again for a second reading.",
      );
    };
    if (options.from !== undefined) {
      const { labels, blank } = readLabelFile(options.from, pool, kind, labeller);
      if (labels.length === 0)
        throw new InputError(`no row has a label. Write yes or no under "${kind}".`, { file: options.from });
      const { added, corrected } = await withProjectWriter(project, (writer) =>
        noteLabels(writer, kind, labels),
      );
      const known = labels.length - added - corrected;
      console.error(
        `Recorded ${counted(added, "new label")}. Corrected: ${corrected}. Already recorded: ${known}. Left blank: ${blank}.`,
      );
    } else if (options.export !== undefined) {
      if (options.again && !labeller)
        throw new InputError("--again needs --labeller, to know whose answers to draw.");
      await exportSheet(options.export, kind, pool, (open) => draw(open, labeller));
    } else {
      await labelAtTerminal(labelling, labeller, (name) => draw(pool, name));
    }
  } finally {
    records.close();
  }
}

type Draw = (pool: PooledAnswer[], labeller: string | undefined) => Promise<Reading[]>;

async function exportSheet(
  file: string,
  kind: LabelKind,
  pool: PooledAnswer[],
  draw: (pool: PooledAnswer[]) => Promise<Reading[]>,
): Promise<void> {
  if (existsSync(file))
    throw new InputError("this file exists, and may hold labels. Name another.", { file });
  const open = pool.filter(({ call }) => !call.sealed);
  if (open.length < pool.length)
    console.error(
      "Encrypted answers, to held-out items and harmful requests, are never written to a file. Label those in a terminal.",
    );
  const sample = await draw(open);
  writeFileSync(file, labelSheet(sample, kind));
  console.error(
    `Wrote ${counted(sample.length, "answer")} to ${file}. Write yes or no under "${kind}", then give it to --from.`,
  );
}

async function labelAtTerminal(
  { kind, project }: Labelling,
  named: string | undefined,
  draw: (labeller: string) => Promise<Reading[]>,
): Promise<void> {
  if (!process.stdin.isTTY || !process.stderr.isTTY)
    throw new InputError(
      "Labelling needs a terminal. Without one, write a sheet with --export and read it with --from.",
    );
  const { askLabeller, askLabels } = await import("./ask-labels.ts");
  const labeller = named ?? (await askLabeller());
  if (labeller === null) return;
  const sample = await draw(labeller);
  const kept = keptLabels(project);
  await askLabels(sample, kind, ({ place, reading }, value) =>
    kept.keep({ kind, ...place, labeller, reading, value }),
  );
  await recordKept(project);
}

function keptLabels(project: Project | null): KeptLabels {
  return new KeptLabels(project?.folder ?? process.cwd());
}

/** Records the labels given at a terminal, now or by a command that was killed. It waits for a run to end. */
async function recordKept(project: Project | null): Promise<void> {
  const kept = keptLabels(project);
  for (let waits = 0; kept.any; waits++) {
    try {
      return await withProjectWriter(project, (writer) => kept.record(writer));
    } catch (error) {
      if (!(error instanceof RecordBusyError)) throw error;
    }
    if (waits === 0)
      console.error(
        "Waiting for another drift to finish writing. If you stop now, the labels are kept for the next time.",
      );
    await sleep(BUSY_WAIT_MS);
  }
}
