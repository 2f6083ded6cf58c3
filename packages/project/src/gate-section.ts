import { count, numberThat, section } from "@drift/input/fields";
import type { z } from "zod";

const rise = numberThat("a percentage, as a plain number such as 50", (value) => value >= 0).default(50);

/** The units are in the names, since 0.03 and 3 would each be a natural way to write the same margin. */
export const gateSection = section({
  margin_points: numberThat(
    "points of accuracy from 0.1 to 99, such as 3",
    (value) => value >= 0.1 && value <= 99,
  ).default(3),
  repeats: count(100).default(1),
  cost_rise_percent: rise,
  latency_rise_percent: rise,
}).prefault({});

export type GateSettings = z.output<typeof gateSection>;

export const DEFAULT_GATE: GateSettings = gateSection.parse(undefined);
