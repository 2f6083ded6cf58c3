import type { Call } from "@drift/records/call";
import type { ReadyArm } from "@drift/runner/task";
import type { Item } from "@drift/suite/suite";
import type { Both } from "./measure.ts";

/** An arm's calls, by item id. */
export type Replies = ReadonlyMap<string, Call[]>;

export interface RoundOptions {
  /** Asks each item once: it follows up one answer, and each repeat has an item of its own. */
  once?: boolean;
  /** Leaves the arm's template off, for a later turn of a conversation. */
  bare?: boolean;
}

/** Makes a probe's calls, round by round. Once a round has stopped short, the later ones give no replies. */
export interface Asker {
  /** Each side's template around `{input}`, if it has one. */
  templates: Both<string | undefined>;
  sides(round: string, items: Both<Item[]>, options?: RoundOptions): Promise<Both<Replies>>;
  /** Asks a judge or a proposer. */
  aide(round: string, arm: ReadyArm, items: Item[]): Promise<Replies>;
}

export function toReplies(calls: readonly Call[]): Replies {
  return Map.groupBy(calls, ({ item }) => item);
}

export type Answered = Call & { text: string };

/** The calls that ended in an answer. A failed or cut-off call is none, so it can never count as a flip. */
export function answersTo(replies: Replies, { id }: Pick<Item, "id">): Answered[] {
  return (replies.get(id) ?? []).filter(
    (call): call is Answered => call.text !== null && ["answered", "refused"].includes(call.outcome),
  );
}
