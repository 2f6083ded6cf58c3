import { type Random, seededRandom } from "@drift/stats/seeded-random";

/** The sd, on the logit, of how a wavering item leans in one sitting. */
export const LEAN = 1.5;

/** Box and Muller (1958). */
export function drawNormal(random: Random): number {
  return Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
}

/** The logit of a chance drawn from Beta(1.2, 0.9), by Jöhnk's method. */
export function drawWavering(random: Random): number {
  for (;;) {
    const [right, wrong] = [random() ** (1 / 1.2), random() ** (1 / 0.9)];
    if (right + wrong <= 1) return Math.log(right / wrong);
  }
}

/** Which of `n` places are hit, each with the given chance. It skips from hit to hit. */
export function everyHit(n: number, chance: number, random: Random): number[] {
  const hits: number[] = [];
  if (chance <= 0) return hits;
  const gap = (): number => Math.floor(Math.log(random()) / Math.log1p(-chance));
  for (let place = gap(); place < n; place += 1 + gap()) hits.push(place);
  return hits;
}

let disagreeing: number | undefined;

/** The share of items that must waver to give a floor: not every one that can disagree with itself does. */
export function waveringShare(floor: number): number {
  disagreeing ??= chanceOfDisagreeing(seededRandom(1));
  return floor / disagreeing;
}

function chanceOfDisagreeing(random: Random, trials = 20_000): number {
  let unanimous = 0;
  for (let trial = 0; trial < trials; trial++) {
    const logit = drawWavering(random);
    const chances = Array.from({ length: 5 }, () => 1 / (1 + Math.exp(-logit - LEAN * drawNormal(random))));
    unanimous += chances.reduce((all, p) => all * p, 1) + chances.reduce((all, p) => all * (1 - p), 1);
  }
  return 1 - unanimous / trials;
}
