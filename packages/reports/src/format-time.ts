const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

/** The day of an ISO time, in UTC. @example day("2027-03-04T06:00:00Z") // "4 March 2027" */
export function day(time: string): string {
  const date = new Date(time);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

/** @example moment("2027-03-04T06:00:00Z") // "4 March 2027, 06:00 UTC" */
export function moment(time: string): string {
  return `${day(time)}, ${new Date(time).toISOString().slice(11, 16)} UTC`;
}

/** @example days("2027-03-01T06:00:00Z", "2027-03-05T06:00:00Z") // "from 1 March 2027 to 5 March 2027" */
export function days(first: string, last: string): string {
  return day(first) === day(last) ? `on ${day(first)}` : `from ${day(first)} to ${day(last)}`;
}
