import type { ArmRun } from "@drift/records/arm-run";
import { canaryRunId } from "@drift/records/run";
import { jeffreysInterval } from "@drift/stats/jeffreys-interval";
import { sum } from "@drift/stats/mean";
import type { Finding, Moment } from "../change.ts";
import { roundNumbers } from "../round-numbers.ts";
import type { NotedDay } from "./judged-day.ts";
import { promptKey } from "./read-day.ts";

/** A day's alarm in the form that the list of changes keeps. Null without one. */
export function canaryFinding(past: readonly NotedDay[], today: NotedDay, armRun: ArmRun): Finding | null {
  const { alarm } = today;
  if (alarm === null) return null;
  const moment = (day = today.day): Moment => {
    const at = past.findLast((each) => each.day === day)?.began_at ?? `${day}T00:00:00.000Z`;
    return { run: day, sitting: null, at };
  };
  const parts = (days: string[]) => days.map((day) => ({ run: canaryRunId(day), sittings: [1] }));
  const byKey = new Map(armRun.suite.items.map((item) => [promptKey(item), item]));
  const moved = alarm.moved.flatMap((prompt) => {
    const item = byKey.get(prompt.key);
    return item ? [{ ...prompt, item }] : [];
  });
  const risen = sum(alarm.moved.map(({ rise }) => rise));
  const blocks = [...new Set(moved.flatMap(({ item }) => item.block ?? []))].map((block) => {
    return { block, moved: moved.filter(({ item }) => item.block === block).length, shift: null };
  });
  const byAnswers = alarm.rule !== null;
  return roundNumbers({
    source: "canary",
    arm: today.arm,
    run: today.day,
    role: armRun.arm.role,
    model: armRun.arm.settings?.model ?? null,
    method: today.method,
    signals: [
      ...(byAnswers ? (["answers"] as const) : []),
      ...(alarm.servedModel || alarm.inputTokens ? (["fingerprint"] as const) : []),
    ],
    direction: "different",
    measure: byAnswers ? "answers" : null,
    // A bootstrap of three prompts that moved would reach zero.
    size: byAnswers ? jeffreysInterval(risen, today.asked) : null,
    served_model: alarm.servedModel,
    input_tokens: alarm.inputTokens,
    last_before: moment(alarm.before.at(-1)),
    onset: moment(alarm.after[0]),
    gradual: false,
    confirmed: true,
    moved: moved.length,
    items: moved.map(({ item, before, after }) => ({ id: item.id, before, after })),
    blocks: blocks.sort((a, b) => b.moved - a.moved),
    before: parts(alarm.before),
    after: parts(alarm.after),
    simulated: today.simulated,
    imported: today.imported,
  });
}
