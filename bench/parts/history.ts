import { longRecord } from "../inputs/long-record.ts";
import { showCost, showTarget } from "../show-figure.ts";
import { timeDrift } from "../time-drift.ts";
import { medians } from "../time-process.ts";
import { timeReplay } from "../time-replay.ts";

const ROUNDS = 3;

const [short, long] = [await longRecord(1), await longRecord(10)];
showCost("one year: the first status in a new checkout", await timeDrift(short, "status"));
showCost("ten years: the first status in a new checkout", await timeDrift(long, "status"));
for (const line of ["report", "status", "run --due"]) {
  const { one, ten } = await medians(ROUNDS, {
    one: () => timeDrift(short, line),
    ten: () => timeDrift(long, line),
  });
  showCost(`one year: ${line}`, one);
  showCost(`ten years: ${line}`, ten);
  showTarget("CPU, of one year's", ten.seconds / one.seconds, 2);
}
await timeReplay("one year", short, ROUNDS);
await timeReplay("ten years", long, 1);
