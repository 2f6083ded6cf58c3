import { type Block, right, table } from "@drift/reports/block";
import { percent, rate } from "@drift/reports/format-number";
import { type Random, seededRandom } from "@drift/stats/seeded-random";
import { wilsonInterval } from "@drift/stats/wilson-interval";
import { CANARY_TABLES } from "./canary-tables.ts";
import { SIZE_CASES, TARGETS, USUAL_FLOORS, WORLDS } from "./cases.ts";
import { falseAlarms, otherPanel, scheduledPanel } from "./false-alarms.ts";
import { gate } from "./gate-trials.ts";
import { onsets } from "./onsets.ts";
import { MOST_LOST, printedDetectable, smallestFound, timesFound } from "./power.ts";
import { RULES, type Rule } from "./rules.ts";
import { sizes } from "./sizes.ts";
import { ITEMS, type World } from "./world.ts";

export interface Effort {
  seed: number;
  /** Panels for a rate of false alarms, and arms for any other rate. Searches take up to 0.3 as many a step. */
  trials: number;
}

const ALL_RULES = Object.keys(RULES) as Rule[];
const SCHEDULED: Rule[] = ["oneEarlier", "threeEarlier"];
const OUR_RULES: Rule[] = [...SCHEDULED, "oneSitting"];

export const TABLES = { alarms, targets, lost, routed, detectable, size, onset, ...CANARY_TABLES, gate };

function alarms({ seed, trials }: Effort): Block {
  const rows = rowsOf(WORLDS, seed, (world, random) => {
    const ours = falseAlarms(scheduledPanel, world, trials, random);
    const others = falseAlarms(otherPanel, world, fewer(trials), random);
    const cell = (rule: Rule): string =>
      SCHEDULED.includes(rule)
        ? share(ours.get(rule) ?? 0, trials)
        : share(others.get(rule) ?? 0, fewer(trials));
    return [worldName(world), ...ALL_RULES.map(cell)];
  });
  return table(["World", ...ALL_RULES.map((rule) => right(RULES[rule]))], rows);
}

function targets({ seed, trials }: Effort): Block {
  const rows = rowsOf(TARGETS, seed + 100, ({ rule, world, shift }, random) => [
    `${percent(shift.size)} ${shift.kind}`,
    percent(world.floor),
    rule === "threeEarlier" ? "3" : "1",
    share(timesFound({ rule, world }, shift, trials, random), trials),
    ...(["floorRule", "oneCall"] as const).map((other) =>
      share(timesFound({ rule: other, world }, shift, fewer(trials), random), fewer(trials)),
    ),
  ]);
  return table(
    ["Change", ...["Floor", "Earlier runs", "drift", RULES.floorRule, RULES.oneCall].map(right)],
    rows,
  );
}

function lost(effort: Effort): Block {
  return smallest("lost", { ...effort, seed: effort.seed + 200 });
}

function routed(effort: Effort): Block {
  return smallest("routed", { ...effort, seed: effort.seed + 300 });
}

function smallest(kind: "lost" | "routed", { seed, trials }: Effort): Block {
  const rows = rowsOf(USUAL_FLOORS, seed, (world, random) => [
    percent(world.floor),
    ...ALL_RULES.map((rule) => inPoints(smallestFound({ rule, world }, kind, 0.3 * trials, random))),
  ]);
  return table(["Floor", ...ALL_RULES.map((rule) => right(RULES[rule]))], rows);
}

function detectable({ seed, trials }: Effort): Block {
  const rows = rowsOf(WORLDS, seed + 400, (world, random) => [
    worldName(world),
    ...OUR_RULES.map((rule) => {
      const printed = printedDetectable({ rule, world }, Math.ceil(trials / 10), random);
      return `${inPoints(printed)} / ${inPoints(smallestFound({ rule, world }, "lost", 0.3 * trials, random))}`;
    }),
  ]);
  return table(["World", ...OUR_RULES.map((rule) => right(RULES[rule]))], rows);
}

function size({ seed, trials }: Effort): Block {
  const rows = rowsOf(SIZE_CASES, seed + 900, (each, random) => {
    const { found, covered, withZero } = sizes(each, Math.ceil(trials / 2), random);
    const change = `${percent(each.shift.size)} ${each.shift.kind}`;
    return [
      change,
      worldName(each.world),
      String(each.earlier),
      String(found),
      share(covered, found),
      String(withZero),
    ];
  });
  return table(
    ["Change", "World", ...["Earlier runs", "Findings", "Hold the true size", "Hold zero"].map(right)],
    rows,
  );
}

function onset({ seed, trials }: Effort): Block {
  const arms = fewer(trials);
  const rows = rowsOf([1, 2, 3, 4, 5], seed + 500, (from, random) => {
    const { atOnce, once, dated } = onsets(
      { floor: 0.024 },
      { kind: "lost", size: 0.03 },
      from,
      arms,
      random,
    );
    return [String(from), ...[atOnce, once, dated].map((count) => share(count, arms))];
  });
  return table(
    ["Begins at sitting", ...["Found in that run", "Announced once", "And dated right"].map(right)],
    rows,
  );
}

/** For the figures that no target rests on. */
function fewer(trials: number): number {
  return Math.ceil(trials / 5);
}

/** Each row has its own draws, so that a change to one leaves the others as they were. */
function rowsOf<Case>(
  cases: Case[],
  seed: number,
  row: (each: Case, random: Random) => string[],
): string[][] {
  return cases.map((each, index) => row(each, seededRandom(seed + index)));
}

function worldName({ floor, days, failures }: World): string {
  return [`Floor ${percent(floor)}`, days && `${days} days`, failures && `${percent(failures)} failed calls`]
    .filter(Boolean)
    .join(", ");
}

function share(count: number, of: number): string {
  return rate(wilsonInterval(count, of));
}

function inPoints(drop: number | null): string {
  return drop === null ? `over ${Math.floor((100 * MOST_LOST) / ITEMS)}` : (100 * drop).toFixed(1);
}
