import type { Json } from "@drift/input/json";
import type { ArmRun } from "@drift/records/arm-run";
import type { Call } from "@drift/records/call";
import type { Records } from "@drift/records/records";
import { secrecy } from "@drift/records/secrecy";
import { pairingKey, type StoredItem } from "@drift/records/stored-suite";
import type { Change, Finding } from "./change.ts";
import { Regrader } from "./summary/regrader.ts";
import type { RunPart } from "./verdict/judgement.ts";

/** One distinct answer, and how often it was given. */
export interface Answer {
  /** Null when the call failed, only its outcome was imported, or it is sealed. */
  text: string | null;
  sealed: boolean;
  outcome: Call["outcome"];
  passed: boolean | null;
  calls: number;
}

export interface ExplainedItem {
  id: string;
  block: string | null;
  input: string | null;
  expected: Json;
  /** The commonest first. */
  before: Answer[];
  after: Answer[];
}

export interface Explanation {
  change: Change;
  /** Whether these prompts and answers may reach the site, feeds, mail or chat: every run quoted must allow it. */
  publish: boolean;
  /** How many items are behind the change, of which `items` are those that moved furthest. */
  moved: number;
  /** How many of them the record names, and so can be shown. */
  listed: number;
  items: ExplainedItem[];
}

interface Side {
  publish: boolean;
  items: Map<string, StoredItem>;
  /** By pairing key, so that an item which was edited since is not quoted as the same one. */
  calls: Map<string, Call[]>;
}

/** The items that a change rests on, with their answers before and after. Never a held-out item or a sealed answer. */
export function explainChange(records: Records, change: Change, limit?: number): Explanation {
  const finding: Finding = [change, ...change.evidence].find(({ items }) => items.length > 0) ?? change;
  const ids = finding.items.slice(0, limit).map(({ id }) => id);
  const [before, after] = [finding.before, finding.after].map((parts) =>
    readSide(records, change.arm, ids.length > 0 ? parts : [], new Set(ids)),
  ) as [Side, Side];
  const items = ids.flatMap((id) => {
    const item = after.items.get(id);
    if (item === undefined) return [];
    const answers = (side: Side) => distinctAnswers(item, side.calls.get(pairingKey(item)) ?? []);
    const { block, input = null, expected = null } = item;
    return [{ id, block, input, expected, before: answers(before), after: answers(after) }];
  });
  return {
    change,
    publish: before.publish && after.publish,
    moved: finding.moved,
    listed: finding.items.length,
    items,
  };
}

function readSide(records: Records, arm: string, parts: RunPart[], ids: Set<string>): Side {
  const side: Side = { publish: true, items: new Map(), calls: new Map() };
  for (const { run, sittings } of parts) {
    const armRun = records.armRun(run, arm);
    if (armRun === null) continue;
    const calls = armRun.calls.filter((call) => ids.has(call.item) && sittings.includes(call.sitting));
    addRun(side, { ...armRun, calls }, ids);
  }
  return side;
}

function addRun(side: Side, armRun: ArmRun, ids: Set<string>): void {
  new Regrader().apply(armRun);
  side.publish &&= armRun.arm.publish;
  const byItem = Map.groupBy(armRun.calls, ({ item }) => item);
  for (const item of armRun.suite.items.filter(({ id, held_out }) => ids.has(id) && !held_out)) {
    const key = pairingKey(item);
    side.items.set(item.id, item);
    side.calls.set(key, [...(side.calls.get(key) ?? []), ...(byItem.get(item.id) ?? [])]);
  }
}

export function distinctAnswers(item: StoredItem, calls: Call[]): Answer[] {
  const answers = new Map<string, Answer>();
  for (const { text, outcome, grade, ...call } of calls) {
    const sealed = outcome !== "failed" && (call.sealed !== undefined || secrecy(item) !== "none");
    const answer = { text: sealed ? null : text, sealed, outcome, passed: grade?.passed ?? null };
    const key = JSON.stringify(answer);
    answers.set(key, { ...answer, calls: (answers.get(key)?.calls ?? 0) + 1 });
  }
  return [...answers.values()].sort((a, b) => b.calls - a.calls);
}
