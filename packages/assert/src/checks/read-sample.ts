import { InputError } from "@drift/input/input-error";
import type { Draw } from "../draw.ts";
import { type Sample, sampleOf } from "../sample.ts";
import { type CheckOptions, refuseOutage } from "./report.ts";

/** A sample, or the plain values that `sampleOf` would make one of. */
export type SampleLike<Plain> = Sample | readonly Plain[];

export interface Answered {
  /** Those that met no outage. There is at least one. */
  draws: Draw<unknown, unknown>[];
  outages: Draw<unknown, unknown>[];
}

type Field = "passed" | "score" | "costUsd" | "latencyMs";

export function readSample(input: SampleLike<unknown>, options: CheckOptions): Answered {
  const all: Sample["draws"] | undefined = Array.isArray(input)
    ? sampleOf(input).draws
    : (input as Sample | undefined)?.draws;
  if (!Array.isArray(all)) {
    throw new InputError("Give a sample or a list of values. If it comes from sample(), await that first.");
  }
  if (all.length === 0) throw new InputError("The sample is empty.");
  const outages = all.filter((draw) => draw.kind === "outage");
  refuseOutage(
    outages.map(({ error }) => error),
    all.length,
    options,
  );
  return { draws: all.filter(({ kind }) => kind !== "outage"), outages };
}

/** Every draw's figure. Leaving out a draw that has none would flatter the rest. */
export function column(draws: readonly Draw<unknown, unknown>[], field: Field): number[] {
  return draws.map((draw) => {
    if (draw[field] !== null) return Number(draw[field]);
    const fix =
      draw.kind === "failure"
        ? `It threw instead: return a value with \`${field}\` for a bad answer too`
        : `Return an object with that field, or give the sample a \`${field}\` function`;
    throw new InputError(`Call ${draw.index + 1} has no \`${field}\`. ${fix}.`);
  });
}
