const INTERVALS = 4;

/** Round numbers, 1, 2 or 5 times a power of ten apart, that enclose the range. */
export function axisTicks(low: number, high: number): number[] {
  const rough = (high - low || Math.abs(high) || 1) / INTERVALS;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const last = Math.max(first + 1, Math.ceil(high / step - 1e-9));
  return Array.from({ length: last - first + 1 }, (_, place) =>
    Number(((first + place) * step).toPrecision(12)),
  );
}
