import { type Noise, ownVariance, type Spread, withRepeats } from "../verdict/noise.ts";

/** The size of a run. */
export interface Shape {
  items: number;
  /** Calls an item, over all the sittings. */
  repeats: number;
  sittings: number;
}

/** The noise that a run of this shape would meet against so many earlier days, if new items are like the old. */
export function projectNoise(
  measured: Noise,
  { items, repeats, sittings }: Shape,
  earlierDays: number,
): Noise {
  const noise = withRepeats(measured, Math.floor(repeats / sittings));
  const factor = items / measured.items;
  return {
    ...noise,
    items,
    before: earlierDays,
    after: sittings,
    accuracy: withMoreItems(noise.accuracy, factor),
    answers: withMoreItems(noise.answers, factor),
  };
}

/** A bad day moves all items together, so its part of the variance grows with the square of their number. */
function withMoreItems({ wavering, days }: Spread, factor: number): Spread {
  const own = Math.min(days, ownVariance(wavering));
  const places = Array.from({ length: Math.round(wavering.length * factor) }, (_, at) =>
    Math.floor(at / factor),
  );
  return {
    wavering: places.flatMap((place) => wavering[place] ?? []),
    days: own * factor + (days - own) * factor ** 2,
  };
}
