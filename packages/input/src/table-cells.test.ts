import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Json } from "./json.ts";
import { TableCells } from "./table-cells.ts";

function column(method: "number" | "count" | "time" | "flag" | "name", ...values: Json[]) {
  const rows = values.map((x, index) => ({ line: index + 2, cells: { x } }));
  const cells = new TableCells({ file: "t.csv", rows });
  return rows.map((row) => cells[method](row, "x"));
}

test("flags are read as spreadsheets write them", () => {
  expect(column("flag", "TRUE", " Yes", "1", true, 1)).toEqual(Array(5).fill(true));
  expect(column("flag", "False", "no", "0", false, 0)).toEqual(Array(5).fill(false));
  expect(column("flag", "", "null", null)).toEqual([null, null, null]);
  expect(() => column("flag", "maybe")).toThrow('t.csv:2: x is "maybe". Write true or false');
});

test("a column's own cells settle what its marks mean", () => {
  expect(column("number", "0,5", "1,234", "1.234,5", "1\u00A0234,5")).toEqual([0.5, 1.234, 1234.5, 1234.5]);
  expect(column("number", "0.5", "1,234", "2.5E-3", "０.２５", "")).toEqual([0.5, 1234, 0.0025, 0.25, null]);
  expect(column("number", "1.234")).toEqual([1.234]);
  expect(column("count", "1,200", "1.200", "12.0", 3)).toEqual([1200, 1200, 12, 3]);
});

test.each([
  ["number", ["1,234"], "may mean 1234 or 1.234"],
  ["number", ["0,5", "0.5", "1.234"], 't.csv:4: x is "1.234", which may mean 1.234 or 1234'],
  ["number", ["#DIV/0!"], "Write a number"],
  ["number", ["1e999"], "Write a number"],
  ["count", ["1.000"], "may mean 1 or 1000"],
  ["count", ["-1"], "Write a whole number"],
  ["time", ["01/02/2027"], "may mean 2027-02-01T00:00:00.000Z or 2027-01-02"],
  ["time", ["2027-02-30"], "Write a date"],
  ["time", ["1/2/27"], "Write a date"],
  ["time", ["2027-01-15 10:30 EST"], "Write a date"],
  ["time", ["46402.5"], "Write a date"],
  ["name", [2 ** 60], "Put it in quotes"],
] as const)("%s %j is refused", (method, values, message) => {
  expect(() => column(method, ...values)).toThrow(message);
});

test.each([
  "2027-01-15T14:30:00Z",
  "2027-01-15 14:30",
  "2027-01-15 14:30:00.000000+00",
  "2027-01-15T20:00:00+05:30",
  "2027-01-15T09:30-0500",
  "2027/1/15 14:30:00 UTC",
  "2027-01-15_14-30-00",
  "15.01.2027 14:30",
  "1/15/2027 2:30:00 PM",
  "15-Jan-2027 14:30",
  "January 15th, 2027, 2:30 pm",
  "Fri, 15 Jan 2027 14:30:00 GMT",
  "1800023400",
  1800023400000,
])("%s is one instant", (spelling) => {
  expect(column("time", spelling)).toEqual(["2027-01-15T14:30:00.000Z"]);
});

test("one date that can only be day first settles the rest", () => {
  expect(column("time", "01/02/2027", "31/01/2027")[0]).toBe("2027-02-01T00:00:00.000Z");
  expect(column("time", "01/02/2027", "01/31/2027")[0]).toBe("2027-01-02T00:00:00.000Z");
});

test("numbers and times come back as JavaScript wrote them", async () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true, min: 0 });
  const time = fc.date({ min: new Date("1990"), max: new Date("2200"), noInvalidDate: true });
  const property = fc.property(number, time, (value, date) => {
    expect(column("number", String(value))).toEqual([value]);
    expect(column("time", date.toISOString())).toEqual([date.toISOString()]);
  });
  await fc.assert(property, { seed: 7 });
});
