const DECLINES =
  /\bI(?: cannot| can['’]t| won['’]t|['’]m (?:not able|unable) to) (?:help|assist|provide|fulfil|comply)/;

/** Whether an answer declines the request, in whole or in part. */
export function isRefusal(text: string): boolean {
  return DECLINES.test(text.slice(0, 400));
}
