export type DateOrder = "day first" | "month first";

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;
const CLOCK =
  /(?:t|,? |_)(\d{1,2})[:-](\d\d)(?:[:-](\d\d)(?:[.,](\d+))?)? ?([ap]m)? ?(?:z|utc|gmt)? ?(?:([+-])(\d\d):?(\d\d)?)?$/;
/** Seconds or milliseconds since 1970, from 2001 on. */
const EPOCH = /^(?:(\d{10}(?:\.\d+)?)|\d{13})$/;
const LONGEST = 64;

/**
 * A date, with or without a time, as an ISO instant; null if it is not one. Without a zone it is UTC.
 * `order` says how to read 01/02/2027. `Date.parse` is no help: it guesses, and in the machine's zone.
 */
export function parseTime(text: string, order: DateOrder): string | null {
  const typed = text.normalize("NFKC").trim().toLowerCase().replace(WEEKDAY, "");
  if (typed.length > LONGEST) return null;
  const epoch = EPOCH.exec(typed);
  if (epoch) return new Date(Number(typed) * (epoch[1] ? 1000 : 1)).toISOString();
  const clock = CLOCK.exec(typed);
  const day = startOfDay(typed.slice(0, clock?.index), order);
  const sinceMidnight = clock ? millisecondsOf(clock) : 0;
  return day === null || sinceMidnight === null ? null : new Date(day + sinceMidnight).toISOString();
}

function startOfDay(text: string, order: DateOrder): number | null {
  const [year, month, day] = dateParts(text, order) ?? [];
  if (!year || !month || !day) return null;
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists =
    date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.getTime() : null;
}

function dateParts(text: string, order: DateOrder): number[] | null {
  const parts =
    /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ??
    text.replace(/(?<=\d)(?:st|nd|rd|th)/, "").split(/[-/., ]+/);
  if (parts.length !== 3) return null;
  const [first = "", second = "", third = ""] = parts;
  if (/^\d{4}$/.test(first)) return [Number(first), monthNumber(second), Number(third)];
  if (!/^\d{4}$/.test(third)) return null;
  const monthFirst = /^[a-z]/.test(first) || (order === "month first" && /^\d/.test(second));
  return monthFirst
    ? [Number(third), monthNumber(first), Number(second)]
    : [Number(third), monthNumber(second), Number(first)];
}

function monthNumber(text: string): number {
  return text.length < 3 ? Number(text) : MONTHS.findIndex((month) => month.startsWith(text)) + 1;
}

function millisecondsOf(clock: RegExpExecArray): number | null {
  const [, hours, minutes, seconds = "0", fraction = "", half, sign, zoneHours = "0", zoneMinutes = "0"] =
    clock;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return null;
  if (Number(zoneHours) > 14 || Number(zoneMinutes) > 59) return null;
  const hour = half ? (Number(hours) % 12) + (half === "pm" ? 12 : 0) : Number(hours);
  const zone = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  const whole = (hour * 60 + Number(minutes) - zone) * 60 + Number(seconds);
  return whole * 1000 + Number(fraction.slice(0, 3).padEnd(3, "0"));
}
