const DIGITS = 6;

/**
 * Plain data with every fraction rounded to six significant digits, so that the last bits of a
 * platform's logarithm never reach the record. What is not a finite number becomes null.
 */
export function roundNumbers<Value>(value: Value): Value {
  return rounded(value) as Value;
}

function rounded(value: unknown): unknown {
  if (typeof value === "number") {
    // JSON has no negative zero.
    if (Number.isInteger(value)) return value || 0;
    return Number.isFinite(value) ? Number(value.toPrecision(DIGITS)) : null;
  }
  if (typeof value !== "object" || value === null) return value ?? null;
  if (Array.isArray(value)) return value.map(rounded);
  const fields = Object.entries(value).filter(([, each]) => each !== undefined);
  return Object.fromEntries(fields.map(([name, each]) => [name, rounded(each)]));
}
