import { contentHash } from "@drift/input/content-hash";
import type { Writer } from "@drift/records/writer";
import type { FoldedChange } from "./fold-changes.ts";
import { CHANGE, type Saying, type Statement, speakerOf } from "./statement.ts";

export type Speaker = Pick<Statement, "arm" | "run" | "source">;

/** Writes what a speaker now says of each change, unless it stands already. */
export function noteStatement(
  writer: Writer,
  changes: FoldedChange[],
  { arm, run, source }: Speaker,
  id: string,
  saying: Saying,
): void {
  const statement: Statement = { id, arm, run, source, ...saying };
  const last = changes.find(({ change }) => change.id === id)?.standing.get(speakerOf(statement));
  const standing = last && contentHash({ ...last, at: undefined }) === contentHash(statement);
  if (!standing) writer.note(CHANGE, statement);
}
