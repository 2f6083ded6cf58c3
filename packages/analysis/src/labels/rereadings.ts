import { countConfusion } from "@drift/stats/cohens-kappa";
import type { Interval } from "@drift/stats/interval";
import { kappaInterval } from "@drift/stats/kappa-interval";
import { wilsonInterval } from "@drift/stats/wilson-interval";
import { type Label, readingKey } from "./label.ts";
import { labellersOf } from "./settle-labels.ts";

/** A labeller's second reading against their first. */
export interface Rereading {
  labeller: string;
  answers: number;
  agreement: Interval;
  kappa: Interval | null;
}

export function rereadings(labels: readonly Label[]): Rereading[] {
  const values = new Map(labels.map((label) => [readingKey(label), label.value]));
  return labellersOf(labels).flatMap((labeller) => {
    const pairs = labels
      .filter((label) => label.reading === 2 && label.labeller.toLowerCase() === labeller.toLowerCase())
      .flatMap((label) => {
        const first = values.get(readingKey({ ...label, reading: 1 }));
        return first === undefined ? [] : [[first, label.value] as const];
      });
    const agreement = wilsonInterval(pairs.filter(([a, b]) => a === b).length, pairs.length);
    return agreement
      ? { labeller, answers: pairs.length, agreement, kappa: kappaInterval(countConfusion(pairs)) }
      : [];
  });
}
