import { contentHash } from "@drift/input/content-hash";
import type { ArmRun } from "@drift/records/arm-run";
import type { Call } from "@drift/records/call";
import { pairingKey } from "@drift/records/stored-suite";
import { openingWords } from "./opening-words.ts";
import {
  CUT_OFF,
  FAILED,
  NOT_ASKED,
  type Pass,
  RIGHT,
  type RunMatrix,
  type Sitting,
  WRONG,
} from "./run-matrix.ts";

/** Boils an arm's run down to what the verdict reads. Held-out items are left out, so that anyone can replay it. */
export function toRunMatrix({ run, arm, suite, calls }: ArmRun): RunMatrix {
  const items = suite.items.filter((item) => !item.held_out);
  const places = new Map(items.map((item, place) => [item.id, place]));
  const graders: (string | null)[] = items.map(() => null);
  const bySitting = new Map<number, Call[][]>();
  for (const call of calls) {
    const place = places.get(call.item);
    if (place === undefined) continue;
    graders[place] ??= call.grade?.grader ?? null;
    const byItem = bySitting.get(call.sitting) ?? items.map(() => []);
    bySitting.set(call.sitting, byItem);
    byItem[place]?.push(call);
  }
  return {
    run: run.run,
    settings: arm.settings && contentHash(arm.settings),
    keys: items.map(pairingKey),
    ids: items.map((item) => item.id),
    graders,
    sittings: [...bySitting].sort(([a], [b]) => a - b).map(([number, byItem]) => toSitting(number, byItem)),
  };
}

function toSitting(number: number, byItem: readonly Call[][]): Sitting {
  const servedModels = new Map<string, number>();
  let at: string | null = null;
  let repeats = 0;
  for (const calls of byItem) {
    repeats = Math.max(repeats, calls.length);
    for (const { at: time, served_model: model } of calls) {
      if (time !== null && (at === null || time < at)) at = time;
      if (model) servedModels.set(model, (servedModels.get(model) ?? 0) + 1);
    }
  }
  const passes = Array.from({ length: repeats }, (_, repeat) => toPass(byItem.map((calls) => calls[repeat])));
  return { number, at, passes, servedModels };
}

function toPass(calls: readonly (Call | undefined)[]): Pass {
  const column = (read: (call: Call) => number | undefined): Int32Array | null => {
    const values = new Int32Array(calls.map((call) => (call && read(call)) ?? 0));
    return values.some(Boolean) ? values : null;
  };
  return {
    grades: new Int8Array(calls.map(gradeOf)),
    answers: column((call) => hashOf(call.grade?.extracted ?? null)),
    // A sealed answer may have been opened with a key, which must not alter the verdict.
    openings: column((call) =>
      call.sealed || call.text === null ? undefined : hashOf(openingWords(call.text)),
    ),
    requests: column((call) => hashOf(call.request_hash)),
    inputTokens: column((call) => call.usage?.input ?? undefined),
  };
}

function gradeOf(call: Call | undefined): number {
  if (!call) return NOT_ASKED;
  const passed = call.grade?.passed ?? null;
  if (passed !== null) return passed ? RIGHT : WRONG;
  return call.outcome === "cut_off" ? CUT_OFF : FAILED;
}

/** FNV-1a, kept above the small numbers that stand for "unknown" and for bare grades. */
function hashOf(text: string | null): number | undefined {
  if (text === null) return undefined;
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 2) + 4;
}
