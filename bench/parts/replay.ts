import { callsOf, MONTHLY, simulator, sumsProject } from "../inputs/short-answers.ts";
import { timeDrift } from "../time-drift.ts";
import { timeReplay } from "../time-replay.ts";

const project = await sumsProject(MONTHLY);
for (let runs = 1; runs <= 3; runs++) {
  await timeDrift(project, `run --run run-${runs}`);
  if (runs !== 2) await timeReplay(`${runs * callsOf(MONTHLY)} calls`, project, 3);
}
await simulator.close();
