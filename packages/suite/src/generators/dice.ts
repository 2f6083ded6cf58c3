import { contentHash } from "@drift/input/content-hash";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { at, times } from "./lists.ts";

/** Seeded randomness. Each item has dice of its own, so that editing one kind leaves the others as they were. */
export class Dice {
  readonly #generator;

  constructor(seed: string, purpose: string) {
    // pure-rand's own seeding takes 32 bits, few enough to search for a project's held-out items.
    const digest = Buffer.from(contentHash([seed, purpose]), "hex");
    this.#generator = xoroshiro128plusFromState(times(4, (word) => digest.readInt32BE(4 * word)));
  }

  /** Both ends are included. */
  int(low: number, high: number): number {
    return uniformInt(this.#generator, low, high);
  }

  oneIn(count: number): boolean {
    return this.int(1, count) === 1;
  }

  pick<T>(list: readonly T[]): T {
    return at(list, this.int(0, list.length - 1));
  }

  /** Without replacement, in random order. */
  sample<T>(list: readonly T[], count: number): T[] {
    const left = [...list];
    return times(count, () => at(left.splice(this.int(0, left.length - 1), 1), 0));
  }

  shuffle<T>(list: readonly T[]): T[] {
    return this.sample(list, list.length);
  }

  distinctInts(count: number, low: number, high: number): number[] {
    return distinct(count, () => this.int(low, high));
  }
}

export function drawUntil<T>(draw: () => T, accept: (drawn: T) => boolean): T {
  for (;;) {
    const drawn = draw();
    if (accept(drawn)) return drawn;
  }
}

/** Draws until it has `count` different values, none of them `unwanted`. */
export function distinct<T>(count: number, draw: () => T, unwanted?: T): T[] {
  const values = new Set<T>();
  while (values.size < count) values.add(drawUntil(draw, (value) => value !== unwanted));
  return [...values];
}
