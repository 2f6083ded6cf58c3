/** An estimate with its interval, at 95% unless the function that made it says otherwise. */
export interface Interval {
  value: number;
  low: number;
  high: number;
}
