import type { ArmRun } from "./arm-run.ts";
import { type Call, type Regrade, slotKey } from "./call.ts";
import { compareText } from "./natural-order.ts";

const NO_HEADERS = Object.freeze({});

/** Chooses the call that counts in each slot, and adds up what all of them cost. */
export function buildArmRun(
  { run, arm, suite }: Pick<ArmRun, "run" | "arm" | "suite">,
  lines: Iterable<(Call & { type: "call" }) | (Regrade & { type: "regrade" })>,
): ArmRun {
  const made: Call[] = [];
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
    made.push(line);
  }
  const calls = oneForEachSlot(made);
  const grades = new Map(regrades.map((regrade) => [slotKey(regrade), regrade.grade]));
  if (grades.size > 0) for (const call of calls) call.grade = grades.get(slotKey(call)) ?? call.grade;
  const publicItems = new Set(suite.items.filter((item) => !item.held_out).map(({ id }) => id));
  const asked = calls.reduce((sum, call) => sum + Number(publicItems.has(call.item)), 0);
  const finished = arm.settings === null || asked >= publicItems.size * arm.repeats;
  return { run, arm, suite, calls, cost_usd: cost, finished };
}

/** In the order of the slots. Sorting is stable, so rivals meet in the order in which they were written. */
function oneForEachSlot(made: Call[]): Call[] {
  const byItem = Map.groupBy(made, ({ item }) => item);
  const calls: Call[] = [];
  for (const [, ofItem] of [...byItem].sort(([a], [b]) => compareText(a, b))) {
    for (const call of ofItem.sort(compareTurns)) {
      const last = calls.at(-1);
      if (last?.item !== call.item || compareTurns(last, call) !== 0) calls.push(call);
      else if (displaces(call, last)) calls[calls.length - 1] = call;
    }
  }
  return calls;
}

function compareTurns(a: Call, b: Call): number {
  return a.sitting - b.sitting || a.repeat - b.repeat;
}

/** An answer displaces a failure. Of two answers the earlier counts, so that asking again cannot improve a score. */
function displaces(call: Call, rival: Call): boolean {
  if (rival.outcome === "failed") return true;
  return call.outcome !== "failed" && (call.at ?? "") < (rival.at ?? "");
}
