import { callsOf, MONTHLY, makingCalls, simulator, sumsProject } from "../inputs/short-answers.ts";
import { showCost, showTarget } from "../show-figure.ts";
import { timeDrift } from "../time-drift.ts";

/** What counts as flat. */
const GROWTH = 1.25;

async function measure(label: string, shape = MONTHLY) {
  const project = await sumsProject(shape);
  const cost = await makingCalls(callsOf(shape), () => timeDrift(project, "run"));
  showCost(`${callsOf(shape)} calls${label}`, cost);
  return cost;
}

const usual = await measure("");
for (const grown of ["repeats", "items"] as const) {
  const large = await measure(`, by ten times the ${grown}`, { ...MONTHLY, [grown]: 10 * MONTHLY[grown] });
  showTarget("memory, of the usual run's", large.megabytes / usual.megabytes, GROWTH);
}
await simulator.close();
