import { acrossItems } from "./across-items.ts";
import { acrossSittings, hasEnoughDays } from "./across-sittings.ts";
import { LEVELS, levelFor } from "./levels.ts";
import { oddDays, type Sides } from "./odd-days.ts";
import type { Scores } from "./scores.ts";

export interface AspectTest {
  scores: Scores;
  p: { items: number | null; sittings: number | null };
  /** The least share of the false-alarm levels at which it fires. */
  needs: number;
  /** The log-likelihood that dividing the days here gains. */
  fit: number;
}

/** What the tests say of one way to divide the days. Its sides hold no odd day. */
export interface DivisionTest extends Sides {
  /** There were days enough for the test across sittings. */
  bySittings: boolean;
  aspects: AspectTest[];
}

/** The test across items is the dearer, and is only made if the other passes at `share` of its level. */
export function testDivision(all: readonly Scores[], whole: Sides, share: number): DivisionTest {
  const odd = all.flatMap((scores) => oddDays(scores, whole));
  const usual = (day: number): boolean => !odd.includes(day);
  const sides = { before: whole.before.filter(usual), after: whole.after.filter(usual) };
  const bySittings = hasEnoughDays(sides.before.length, sides.after.length);
  const aspects = bySittings
    ? all.map((scores) => bothTests(scores, sides, share))
    : all.filter(({ aspect }) => aspect === "accuracy").map((scores) => itemsAlone(scores, sides));
  return { ...sides, bySittings, aspects };
}

export function fires(test: DivisionTest, share: number): boolean {
  return test.aspects.some(({ needs }) => needs <= share);
}

function bothTests(scores: Scores, sides: Sides, share: number): AspectTest {
  const level = levelFor(
    scores.aspect === "accuracy" ? "accuracy" : "answers",
    sides.before.length,
    sides.after.length,
  );
  const { t, df, p: sittings } = acrossSittings(scores, sides);
  const items = sittings <= level.sittings * share ? acrossItems(scores, sides) : null;
  return {
    scores,
    p: { items, sittings },
    needs:
      items === null ? Number.POSITIVE_INFINITY : Math.max(items / level.items, sittings / level.sittings),
    fit: ((df + 2) / 2) * Math.log1p((t * t) / df),
  };
}

function itemsAlone(scores: Scores, sides: Sides): AspectTest {
  const items = acrossItems(scores, sides);
  return { scores, p: { items, sittings: null }, needs: items / LEVELS.alone, fit: 0 };
}
