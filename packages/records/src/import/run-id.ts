import { parseTime } from "@drift/input/parse-time";
import { quote } from "@drift/input/quote";
import { canaryRunId } from "../run.ts";
import type { AnswerCells, ImportRow } from "./answer-cells.ts";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
const MONTH_AND_YEAR = new RegExp(`^(?:${MONTH}|\\d\\d?)[-/., ]+\\d{4}$`, "i");
/** What a spreadsheet makes of 2027-01 and 2027-01-31: Jan-27 and 1/31/27. */
const SHORT_YEAR = /^(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)-|\d\d?\/\d\d?\/)\d\d$/i;

/** A canary's run is its day in UTC, however the date is spelt. */
export function canaryRun(cells: AnswerCells, row: ImportRow): string {
  const time = cells.time(row, "run");
  if (time === null) throw cells.error(row, "run is blank. Give the day, such as 2027-01-31.");
  return canaryRunId(time.slice(0, 10));
}

/** The run's id as typed, but a date gets its year first: ids order runs, and name them from one import to the next. */
export function runId(cells: AnswerCells, row: ImportRow, exported: boolean): string {
  const id = cells.id(row, "run");
  if (id.startsWith(canaryRunId(""))) {
    throw cells.error(row, `run is ${quote(id)}. Import a canary with --canary, and give the day alone.`);
  }
  const at = cells.time(row, "at");
  if (/^\d{4}(?!\/)/.test(id) || (exported && at !== null)) return id;
  if (SHORT_YEAR.test(id) && at === null) {
    throw cells.error(
      row,
      `run is ${quote(id)}, a date with no clear year. Write it as 2027-01, or add an "at" column.`,
    );
  }
  const month = MONTH_AND_YEAR.test(id) ? parseTime(`1 ${id}`, "day first") : null;
  if (month) return month.slice(0, 7);
  const readings = [parseTime(id, "day first"), parseTime(id, "month first")].filter((each) => each !== null);
  if (readings.length === 0) return id;
  const onThatDay = readings.find((each) => at?.startsWith(each.slice(0, 10)));
  return (onThatDay ?? cells.time(row, "run") ?? id).replace("T00:00:00.000Z", "");
}
