const RUNS_OF_DIGITS = /(\d+)/;

/** Orders `run-2` before `run-10`. It uses no locale, so every machine gives the same order. */
export function compareNaturally(a: string, b: string): number {
  const left = a.split(RUNS_OF_DIGITS);
  const right = b.split(RUNS_OF_DIGITS);
  for (let i = 0; i < Math.min(left.length, right.length); i++) {
    const [x = "", y = ""] = [left[i], right[i]];
    const order = i % 2 === 1 ? Number(x) - Number(y) : compareText(x, y);
    if (order) return order;
  }
  return left.length - right.length || compareText(a, b);
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
