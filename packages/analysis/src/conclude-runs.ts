import { isDeepStrictEqual } from "node:util";
import type { Writer } from "@drift/records/writer";
import { noteRunChanges } from "./changes/note-run-changes.ts";
import type { RunSummary } from "./run-summary.ts";
import { type Conclusion, SUMMARY, standingConclusion } from "./summary/conclusion.ts";
import { Digests } from "./summary/digests.ts";
import { Summariser } from "./summary/summariser.ts";

/** A run is concluded again as each of its arms finishes, and should not be read again each time. */
const digestsOf = new WeakMap<Writer, Digests>();

/**
 * Records the summary and the changes of a run and of every later one, since each rests on those before.
 * What already stands is not written again. Returns the summaries, oldest first.
 */
export async function concludeRuns(writer: Writer, fromRunId: string): Promise<RunSummary[]> {
  const { records } = writer;
  const digests = digestsOf.get(writer) ?? new Digests();
  digestsOf.set(writer, digests);
  const runs = records.runs("monitor");
  const from = runs.findIndex(({ run }) => run === fromRunId);
  if (from < 0) return [];
  // A writer that was killed may have left the runs just before this one unconcluded.
  const earlier = new Summariser(records, digests);
  const start = runs.findLastIndex((run, place) => place < from && earlier.recorded(run) !== null) + 1;

  const summaries: RunSummary[] = [];
  for (const { run: id } of runs.slice(start)) {
    await writer.checkpoint();
    const basis = records.heads();
    // Other arms may still be writing, so work on the sealed record alone.
    const sealed = records.asOf(basis);
    const run = sealed.run(id);
    if (run === null) continue;
    const conclusion = new Summariser(sealed, digests).compute(run);
    // The changes go first: a summary that is missing is made good later, and they with it.
    noteRunChanges(writer, conclusion.summary);
    if (!stands(standingConclusion(records, id), conclusion)) writer.note(SUMMARY, { basis, ...conclusion });
    summaries.push(conclusion.summary);
  }
  await writer.checkpoint();
  return summaries;
}

function stands(standing: Conclusion | null, { stamp, summary, carries }: Conclusion): boolean {
  return (
    standing?.stamp === stamp &&
    isDeepStrictEqual([standing.summary, standing.carries], JSON.parse(JSON.stringify([summary, carries])))
  );
}
