/** What stands for a figure that is unknown, or does not apply. */
export const UNKNOWN = "–";

interface Range {
  value: number;
  low: number;
  high: number;
}

/** Hundredths to one decimal, or to two where one would show a rate that is neither as 0 or 100. */
function hundredths(fraction: number): string {
  const scaled = Math.abs(fraction) * 100;
  const misleads = (scaled > 0 && scaled < 0.05) || (scaled >= 99.95 && scaled < 100);
  return scaled.toFixed(misleads ? 2 : 1);
}

function signed(fraction: number): string {
  const digits = hundredths(fraction);
  if (Number(digits) === 0) return "0.0";
  return (fraction < 0 ? "−" : "+") + digits;
}

/** @example percent(0.948) // "94.8%" */
export function percent(fraction: number | null): string {
  return fraction === null ? UNKNOWN : `${hundredths(fraction)}%`;
}

/** @example rate({ value: 0.948, low: 0.926, high: 0.969 }) // "94.8% (92.6–96.9)" */
export function rate(range: Range | null): string {
  return range ? `${percent(range.value)} (${hundredths(range.low)}–${hundredths(range.high)})` : UNKNOWN;
}

/** The size of a difference of rates, without its sign. @example points(-0.031) // "3.1 points" */
export function points(difference: number | null): string {
  return difference === null ? UNKNOWN : `${hundredths(difference)} points`;
}

/** A difference of rates in points. @example shift({ value: -0.031, low: -0.05, high: 0.002 }) // "−3.1 (−5.0 to +0.2)" */
export function shift(range: Range | null): string {
  return range ? `${signed(range.value)} (${signed(range.low)} to ${signed(range.high)})` : UNKNOWN;
}

/** @example count(16800) // "16,800" */
export function count(value: number | null): string {
  return value === null ? UNKNOWN : String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** @example counted(1, "item") // "1 item" */
export function counted(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

/** @example dollars(1.0137) // "US$1.01" */
export function dollars(amount: number | null): string {
  if (amount === null) return UNKNOWN;
  if (amount > 0 && amount < 0.0001) return "<US$0.0001";
  return `US$${amount.toFixed(amount > 0 && amount < 0.1 ? 4 : 2)}`;
}

/** @example duration(1250) // "1.3 s" */
export function duration(milliseconds: number | null): string {
  if (milliseconds === null) return UNKNOWN;
  return milliseconds < 999.5 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}

/** A p-value or a q-value. @example probability(2.5e-51) // "<0.001" */
export function probability(value: number | null): string {
  if (value === null) return UNKNOWN;
  return value < 0.001 ? "<0.001" : value.toFixed(value < 0.1 ? 3 : 2);
}

/**
 * The interval of a difference, in points and in the direction of the difference itself.
 * @example pointsRange({ value: -0.031, low: -0.044, high: -0.019 }) // "1.9 to 4.4"
 */
export function pointsRange({ value, low, high }: Range): string {
  const ends = value < 0 ? [-high, -low] : [low, high];
  return ends.map((end) => signed(end).replace("+", "")).join(" to ");
}
