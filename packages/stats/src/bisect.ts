/** Where a rising function reaches `target`, between `low` and `high`, to about 14 digits. */
export function bisect(rising: (x: number) => number, target: number, low: number, high: number): number {
  let [below, above] = [low, high];
  for (let step = 0; step < 200 && above - below > 1e-14 * Math.abs(above); step++) {
    const middle = (below + above) / 2;
    if (rising(middle) < target) below = middle;
    else above = middle;
  }
  return (below + above) / 2;
}
