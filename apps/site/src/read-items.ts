import type { Change } from "@drift/analysis/change";
import {
  type Answer,
  distinctAnswers,
  type Explanation,
  explainChange,
} from "@drift/analysis/explain-change";
import { Regrader } from "@drift/analysis/summary/regrader";
import type { RunPart } from "@drift/analysis/verdict/judgement";
import type { ArmRun } from "@drift/records/arm-run";
import type { Call } from "@drift/records/call";
import type { Records } from "@drift/records/records";
import { pairingKey, type StoredItem } from "@drift/records/stored-suite";
import { slug } from "@drift/reports/site-paths";
import { findingsWithItems } from "./change-findings.ts";
import { TOP } from "./paths.ts";
import type { Site } from "./read-site.ts";

/** A page each is too many for a very large suite, whose other items are in the downloads. */
const MOST_ITEM_PAGES = 1_000;
const MOST_ITEMS_OF_A_CHANGE = 20;
const SITTINGS_BEFORE = 5;

export interface ItemAnswers {
  item: StoredItem;
  path: string;
  latest: { arm: string; run: string; answers: Answer[] }[];
  changes: Explanation[];
}

/** The only prompts and answers that the site holds. None is held out, sealed or unpublished. */
export interface Published {
  /** Each arm's latest run, with its public items only. */
  armRuns: ArmRun[];
  /** Those that have a page. */
  items: ItemAnswers[];
  itemCount: number;
  /** By the change's id. */
  explanations: Map<string, Explanation[]>;
}

/** Reads raw calls for the latest run and around changes only, so the cost hardly grows with the history. */
export function readItems({ records, arms, changes, mayPublish }: Site): Published {
  const latest = arms.flatMap(({ id, standing, current }) => {
    const open = current && standing && mayPublish(standing.run.run, id);
    return (open && records.armRun(standing.run.run, id)) || [];
  });
  const heldOut = heldOutNow(records, arms);
  const armRuns = latest.map((armRun) => publicPart(armRun, heldOut));
  const explanations = new Map(changes.map((change) => [change.id, explain(records, change, heldOut)]));
  const all = gather(armRuns, [...explanations.values()].flat());
  const shown = new Set(all.toSorted((a, b) => interest(b) - interest(a)).slice(0, MOST_ITEM_PAGES));
  return { armRuns, items: all.filter((item) => shown.has(item)), itemCount: all.length, explanations };
}

/** An item that is held out now may have been public in an earlier run, or to another arm. */
function heldOutNow(records: Records, arms: Site["arms"]): Set<string> {
  const suites = new Set(arms.flatMap(({ latest }) => latest?.arm.suite.hash ?? []));
  const items = [...suites].flatMap((hash) => records.suite(hash).items);
  return new Set(items.filter(({ held_out }) => held_out).map(({ id }) => id));
}

function publicPart(armRun: ArmRun, heldOut: Set<string>): ArmRun {
  const items = armRun.suite.items.filter(({ id, held_out }) => !held_out && !heldOut.has(id));
  const ids = new Set(items.map(({ id }) => id));
  const calls = armRun.calls.filter(({ item }) => ids.has(item));
  const part = { ...armRun, suite: { ...armRun.suite, items }, calls };
  // The summaries use today's graders, and the answers must agree with them.
  new Regrader().apply(part);
  return part;
}

/** The `change` of each is cut down to the one finding that it explains. */
function explain(records: Records, change: Change, heldOut: Set<string>): Explanation[] {
  return findingsWithItems(change).flatMap(({ source, run, items: moved, moved: count, before, after }) => {
    const finding = { source, run, items: moved, moved: count, before: lastSittings(before), after };
    const explanation = explainChange(
      records,
      { ...change, ...finding, evidence: [] },
      MOST_ITEMS_OF_A_CHANGE,
    );
    const items = explanation.items.filter(({ id }) => !heldOut.has(id));
    return explanation.publish && items.length > 0 ? [{ ...explanation, items }] : [];
  });
}

/** Enough to show what was usual. Reading every run that was compared would double the cost of a change. */
function lastSittings(parts: RunPart[]): RunPart[] {
  const sittingsFrom = (place: number) => parts.slice(place).flatMap(({ sittings }) => sittings).length;
  return parts.filter((_, place) => sittingsFrom(place + 1) < SITTINGS_BEFORE);
}

function gather(armRuns: ArmRun[], explanations: Explanation[]): ItemAnswers[] {
  const gathered = new Map<string, ItemAnswers>();
  const firstOfId = new Map<string, ItemAnswers>();
  for (const { run, arm, suite, calls } of armRuns) {
    const callsOf = new Map(suite.items.map(({ id }) => [id, [] as Call[]]));
    for (const call of calls) callsOf.get(call.item)?.push(call);
    for (const item of suite.items) {
      const key = pairingKey(item);
      const path = `${TOP.items.path}${slug(firstOfId.has(item.id) ? key : item.id)}/`;
      const entry = gathered.get(key) ?? { item, path, latest: [], changes: [] };
      entry.latest.push({
        arm: arm.id,
        run: run.run,
        answers: distinctAnswers(item, callsOf.get(item.id) ?? []),
      });
      gathered.set(key, entry);
      if (!firstOfId.has(item.id)) firstOfId.set(item.id, entry);
    }
  }
  for (const explanation of explanations) {
    for (const moved of explanation.items) {
      const entry = firstOfId.get(moved.id);
      if (entry && (entry.item.input ?? null) === moved.input)
        entry.changes.push({ ...explanation, items: [moved] });
    }
  }
  return [...gathered.values()];
}

function interest({ changes, latest }: ItemAnswers): number {
  if (changes.length > 0) return 2;
  return Number(latest.some(({ answers }) => answers.some(({ passed }) => passed === false)));
}
