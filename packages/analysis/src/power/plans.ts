import { InputError } from "@drift/input/input-error";
import type { Shape } from "./project-noise.ts";

export type PlanName =
  "now" | "asked" | "spread" | "half_items" | "double_items" | "double_repeats" | "double_sittings";

const USUAL_SITTINGS = 5;

/** The shape as it is, and then the one that was asked about, or else the usual ways to spend more or less. */
export function plansFor(now: Shape, asked: Partial<Shape>): (Shape & { plan: PlanName })[] {
  const { items, repeats, sittings } = now;
  const plan = (name: PlanName, edits: Partial<Shape>) => ({ plan: name, ...now, ...edits });
  if ((asked.items ?? asked.repeats ?? asked.sittings) !== undefined) {
    return [plan("now", {}), plan("asked", askedShape(now, asked))];
  }
  const inDays =
    sittings < USUAL_SITTINGS
      ? plan("spread", { repeats: roundUp(repeats, USUAL_SITTINGS), sittings: USUAL_SITTINGS })
      : plan("double_sittings", { repeats: 2 * repeats, sittings: 2 * sittings });
  return [
    plan("now", {}),
    plan("half_items", { items: Math.ceil(items / 2) }),
    plan("double_items", { items: 2 * items }),
    plan("double_repeats", { repeats: 2 * repeats }),
    inDays,
  ];
}

function askedShape(now: Shape, { items = now.items, ...asked }: Partial<Shape>): Shape {
  const repeats = asked.repeats ?? roundUp(now.repeats, asked.sittings ?? 1);
  let sittings = asked.sittings ?? now.sittings;
  if (asked.sittings === undefined) while (repeats % sittings !== 0) sittings--;
  if (repeats % sittings === 0) return { items, repeats, sittings };
  throw new InputError(
    `${repeats} repeats cannot be shared equally among ${sittings} sittings. Try --repeats ${roundUp(repeats, sittings)}.`,
  );
}

function roundUp(count: number, step: number): number {
  return step * Math.ceil(count / step);
}
