import type { Setting } from "./power.ts";
import type { SizeCase } from "./sizes.ts";
import type { Shift, World } from "./world.ts";

/** Each must be found four times in five. */
export const TARGETS: (Setting & { shift: Shift })[] = [
  { rule: "oneEarlier", world: { floor: 0.012 }, shift: { kind: "lost", size: 0.012 } },
  { rule: "oneEarlier", world: { floor: 0.045 }, shift: { kind: "lost", size: 0.019 } },
  { rule: "oneEarlier", world: { floor: 0.024 }, shift: { kind: "routed", size: 0.017 } },
  { rule: "oneEarlier", world: { floor: 0.024 }, shift: { kind: "swapped", size: 0.03 } },
  { rule: "oneEarlier", world: { floor: 0.024 }, shift: { kind: "reworded", size: 0.1 } },
  { rule: "threeEarlier", world: { floor: 0.012 }, shift: { kind: "lost", size: 0.01 } },
  { rule: "threeEarlier", world: { floor: 0.045 }, shift: { kind: "lost", size: 0.015 } },
];

export const USUAL_FLOORS: World[] = [{ floor: 0.012 }, { floor: 0.024 }, { floor: 0.045 }];

/** In each, at most 5% of unchanged panels may raise an alarm. */
export const WORLDS: World[] = [
  { floor: 0 },
  ...USUAL_FLOORS,
  { floor: 0.2 },
  { floor: 0.4 },
  { floor: 0.024, days: "odd" },
  { floor: 0.024, days: "rough" },
  { floor: 0.2, days: "leaning" },
  { floor: 0.024, failures: 0.02 },
];

/** In each, a finding's interval should hold the true size about 95 times in 100. */
export const SIZE_CASES: SizeCase[] = [
  ...TARGETS.map(
    ({ rule, world, shift }): SizeCase => ({ world, shift, earlier: rule === "threeEarlier" ? 3 : 1 }),
  ),
  ...WORLDS.filter(({ floor, days, failures }) => floor > 0.1 || days || failures).map(
    (world): SizeCase => ({ world, shift: { kind: "lost", size: 0.04 }, earlier: 1 }),
  ),
  { world: { floor: 0.024 }, shift: { kind: "lost", size: 0.04 }, earlier: "by hand" },
  { world: { floor: 0.024 }, shift: { kind: "routed", size: 0.04 }, earlier: "by hand" },
  { world: { floor: 0.024, days: "rough" }, shift: { kind: "lost", size: 0.04 }, earlier: "by hand" },
];
