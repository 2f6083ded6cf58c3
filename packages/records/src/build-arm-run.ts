import type { ArmRun } from "./arm-run.ts";
import { type Call, type Regrade, slotKey } from "./call.ts";
import { compareText } from "./natural-order.ts";

const NO_HEADERS = Object.freeze({});

/** Chooses the call that counts in each slot, and adds up what all of them cost. */
export function buildArmRun(
  { run, arm, suite }: Pick<ArmRun, "run" | "arm" | "suite">,
  lines: Iterable<(Call & { type: "call" }) | (Regrade & { type: "regrade" })>,
): ArmRun {
  const counted = new Map<string, Call>();
  const regrades: Regrade[] = [];
  let cost: number | null = 0;
  for (const line of lines) {
    if (line.type === "regrade") {
      regrades.push(line);
      continue;
    }
    if (line.cost_usd === null && line.outcome !== "failed") cost = null;
    else if (cost !== null) cost += line.cost_usd ?? 0;
    line.body = null;
    line.headers = NO_HEADERS;
    const key = slotKey(line);
    const rival = counted.get(key);
    if (rival === undefined || displaces(line, rival)) counted.set(key, line);
  }
  for (const regrade of regrades) {
    const call = counted.get(slotKey(regrade));
    if (call) call.grade = regrade.grade;
  }
  const calls = [...counted.values()].sort(
    (a, b) => compareText(a.item, b.item) || a.sitting - b.sitting || a.repeat - b.repeat,
  );
  const publicItems = new Set(suite.items.filter((item) => !item.held_out).map(({ id }) => id));
  const asked = calls.reduce((sum, call) => sum + Number(publicItems.has(call.item)), 0);
  const finished = arm.settings === null || asked >= publicItems.size * arm.repeats;
  return { run, arm, suite, calls, cost_usd: cost, finished };
}

/** An answer displaces a failure. Of two answers the earlier counts, so that asking again cannot improve a score. */
function displaces(call: Call, rival: Call): boolean {
  if (rival.outcome === "failed") return true;
  return call.outcome !== "failed" && (call.at ?? "") < (rival.at ?? "");
}
