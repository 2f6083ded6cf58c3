import { type Block, right, table } from "@drift/reports/block";
import { count, percent, rate } from "@drift/reports/format-number";
import { seededRandom } from "@drift/stats/seeded-random";
import { wilsonInterval } from "@drift/stats/wilson-interval";
import { PARTLY, quietYear, swapTrial } from "./canary-trials.ts";
import type { CanaryWorld } from "./canary-world.ts";

const WORLDS: CanaryWorld[] = [
  { varied: 8 },
  { varied: 8, failures: 0.02 },
  { varied: 16 },
  { varied: 16, samples: 3 },
];
const SWAP_WORLDS: CanaryWorld[] = [...WORLDS, { varied: 16, familiar: true }];
const PANEL = 8;

interface Effort {
  seed: number;
  trials: number;
}

export const CANARY_TABLES = { "canary-swaps": swaps, "canary-alarms": falseAlarms };

function swaps({ seed, trials }: Effort): Block {
  const arms = Math.ceil(trials / 2);
  const rows = SWAP_WORLDS.map((world, place) => {
    const random = seededRandom(seed + 8000 + place);
    const all = Array.from({ length: arms }, () => swapTrial(world, random));
    const outcomes = ["onSecondDay", "onceAndDated", "partlyInAWeek"] as const;
    return [worldName(world), ...outcomes.map((key) => share(all.filter((each) => each[key]).length, arms))];
  });
  const columns = ["Found on day 2", "Once, and dated right", `${percent(PARTLY)} of calls: by day 7`];
  return table(["World", ...columns.map(right)], rows);
}

function falseAlarms({ seed, trials }: Effort): Block {
  const panels = Math.ceil(trials / 50);
  const rows = WORLDS.map((world, place) => {
    const random = seededRandom(seed + 8100 + place);
    const years = Array.from({ length: PANEL * panels }, () => quietYear(world, random));
    const total = (key: keyof (typeof years)[number]) => years.reduce((sum, year) => sum + year[key], 0);
    // Each day of a panel is a chance of an alarm, so a year's rate is 365 times a day's.
    const daily = wilsonInterval(total("alarms"), 365 * panels);
    const [value, low, high] = [daily?.value, daily?.low, daily?.high].map((each = 0) =>
      (365 * each).toFixed(2),
    );
    return [
      worldName(world),
      count(panels),
      `${value} (${low}–${high})`,
      share(total("shown"), total("odd")),
    ];
  });
  return table(["World", ...["Panel-years", "False alarms a year", "Odd days shown"].map(right)], rows);
}

function worldName({ varied, samples, failures, familiar }: CanaryWorld): string {
  return [
    `${varied} prompts vary`,
    samples && `${samples} samples`,
    failures && `${percent(failures)} failed calls`,
    familiar && "known answers",
  ]
    .filter(Boolean)
    .join(", ");
}

function share(hits: number, of: number): string {
  return rate(wilsonInterval(hits, of));
}
