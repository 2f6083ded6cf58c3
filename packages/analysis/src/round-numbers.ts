const DIGITS = 6;

/**
 * Plain data with every fraction rounded to six significant digits, so that the last bits of a
 * platform's logarithm never reach the record. What is not a finite number becomes null.
 */
export function roundNumbers<Value>(value: Value): Value {
  return JSON.parse(
    JSON.stringify(value, (_, each) =>
      typeof each === "number" && !Number.isInteger(each) ? Number(each.toPrecision(DIGITS)) : each,
    ),
  );
}
