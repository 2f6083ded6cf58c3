/** Something that has already happened, to be sent as a span. It needs no OpenTelemetry package to make. */
export interface RecordedSpan {
  /**
   * Names the span within the record: the first part is its trace, and the path less its last part is
   * its parent. Ids come from it, so a span that is sent twice is the same span.
   */
  path: [string, ...string[]];
  name: string;
  /** A call to another service, rather than drift's own work. */
  client?: boolean;
  start: Date;
  end: Date;
  /** Those that are unknown are left out. */
  attributes: Record<string, string | number | boolean | string[] | null | undefined>;
  error?: string | undefined;
}
