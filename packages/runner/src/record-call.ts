import { grade } from "@drift/graders/grade";
import type { Call } from "@drift/records/call";
import { secrecy } from "@drift/records/secrecy";
import type { Asked } from "./caller.ts";
import type { PlannedCall } from "./plan-sitting.ts";
import type { RunContext } from "./task.ts";

type Place = Pick<Call, "run" | "arm" | "batch">;

/** Grades a reply and appends its line. */
export async function recordCall(
  { writer, progress, examine }: RunContext,
  place: Place,
  { item, sitting, repeat }: PlannedCall,
  { reply, at, latency_ms, attempts, cost_usd, unconfirmed_usd }: Asked,
): Promise<void> {
  const call: Call = {
    run: place.run,
    arm: place.arm,
    item: item.id,
    sitting,
    repeat,
    at: at.toISOString(),
    latency_ms,
    attempts,
    text: null,
    ...reply,
    cost_usd,
    unconfirmed_usd: unconfirmed_usd || undefined,
    batch: place.batch,
    grade: null,
  };
  if (reply.outcome === "answered" || reply.outcome === "refused") {
    call.evidence = examine && (await examine(item, reply.text));
    const answer = { text: reply.text, vendorRefused: reply.outcome === "refused", evidence: call.evidence };
    call.grade = isOpen(item) ? null : grade(item, answer);
  }
  await writer.appendCall(call, secrecy(item));
  progress?.made(cost_usd);
}

/** A canary's open prompt has no right answer. */
function isOpen({ scoring, expected }: PlannedCall["item"]): boolean {
  return scoring === "exact_match" && expected === null;
}
