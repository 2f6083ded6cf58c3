/** A figure with its interval. For a latency, `high` is the 95th percentile. */
export interface ChartPoint {
  value: number;
  low: number;
  high: number;
}

/** One step along the horizontal axis. */
export interface ChartStep {
  label: string;
  /** Null leaves a gap. */
  point: ChartPoint | null;
  /** `missing`: nothing was measured. `doubtful`: drawn, but joined to nothing. */
  mark?: "changed" | "missing" | "doubtful" | undefined;
}

export interface Chart {
  /** What a reader who cannot see the chart is told. */
  description: string;
  steps: ChartStep[];
  unit: "rate" | "points" | "milliseconds" | "dollars" | "count";
  /** The axis of a size starts at zero. That of an accuracy is fitted to its intervals. */
  fromZero: boolean;
}
