import { concludeRuns } from "@drift/analysis/conclude-runs";
import { withWriter } from "@drift/records/writer";
import { recordRun, type ScriptedRun, sumItems } from "./record-run.ts";

interface Month extends Partial<ScriptedRun> {
  /** When the conclusion is written. */
  now?: Date;
}

/** Records and concludes a simulated month of 60 sums, in which each arm gets so many of them wrong. */
export function recordMonth(
  folder: string,
  run: string,
  wrong: Record<string, number>,
  { now = new Date(), ...more }: Month = {},
): Promise<void> {
  const arms: ScriptedRun["arms"] = Object.entries(wrong).map(([id, lost]) => ({
    id,
    script: ({ expected }, { place }) => (place < lost ? "0" : String(expected)),
  }));
  return withWriter(folder, { now: () => now }, async (writer) => {
    await recordRun(writer, { run, day: `${run}-01`, items: sumItems(60), arms, ...more });
    await concludeRuns(writer, run);
  });
}
