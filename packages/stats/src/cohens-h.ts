/** The effect size of a move from one share to another: positive when `after` is the higher. */
export function cohensH(before: number, after: number): number {
  return 2 * (Math.asin(Math.sqrt(after)) - Math.asin(Math.sqrt(before)));
}
