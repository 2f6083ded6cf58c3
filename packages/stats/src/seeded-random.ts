import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Draws uniformly from between 0 and 1, and gives neither. */
export type Random = () => number;

/** The same draws for the same 32-bit seed, on every machine. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with similar draws.
  generator.jump();
  return () => ((generator.next() >>> 0) + 0.5) / 2 ** 32;
}
