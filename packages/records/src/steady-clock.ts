/**
 * The time, which does not go back when the system's clock is set back: a sitting would bear an earlier day, and
 * the next be made too soon. It does follow a leap forward, which is what a machine that slept sees.
 */
export function steadyClock(): () => Date {
  const origin = Date.now() - performance.now();
  return () => new Date(Math.max(Date.now(), origin + performance.now()));
}
