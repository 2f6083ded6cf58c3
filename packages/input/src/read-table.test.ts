import { truncateSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@drift/testing/temp-folder";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "./input-error.ts";
import { LIMITS } from "./limits.ts";
import { parseTable, readTable } from "./read-table.ts";
import { unguardCell, writeCsv } from "./write-csv.ts";

const OPTIONS = { columns: ["id", "input", "expected", "held_out"], required: ["input"] } as const;
const read = (text: string, more = {}, file = "t.csv") => parseTable(file, text, { ...OPTIONS, ...more });
const cellsOf = (text: string, more = {}) => read(text, more).rows.map((row) => row.cells);
const onDisk = (content: string | Uint8Array) => join(tempFolder({ "t.csv": content }), "t.csv");

const CLEAN = 'input,expected,held_out\n"a, b\nc",0046,no\nd,2.50,\n';
const CELLS = [
  { input: "a, b\nc", expected: "0046", held_out: "no" },
  { input: "d", expected: "2.50", held_out: "" },
];

describe("a file as people save it", () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      "byte-order mark and CRLF": `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`,
      "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
      "CRLF in a cell alone": CLEAN.replace("b\nc", "b\r\nc"),
      semicolons: 'input;expected;held_out\n"a, b\nc";0046;no\nd;2.50;\n',
      tabs: 'input\texpected\theld_out\n"a, b\nc"\t0046\tno\nd\t2.50\t',
      bars: 'input|expected|held_out\n"a, b\nc"|0046|no\nd|2.50|\n',
      "a sep= line": 'sep=~\ninput~expected~held_out\n"a, b\nc"~0046~no\nd~2.50~\n',
      "header in words": CLEAN.replace("input,expected,held_out", "INPUT ,Expected,Held Out"),
      "spaces after separators": 'input, expected, held_out\n"a, b\nc", 0046, no\nd, 2.50, \n',
      "titles above": `Our cases, "final\nid,7\n,,\n\n${CLEAN}`,
      "empty rows": `${CLEAN.replace("no\n", "no\n\n  \n,,\n")},,\n\n`,
      "empty columns": ',input,,expected,held_out,\n,"a, b\nc",,0046,no,\n,d,,2.50,,\n',
      "header repeated": CLEAN.replace("no\n", "no\ninput,expected,held_out\n"),
      "JSON Lines": `\n${CELLS.map((cells) => JSON.stringify(cells)).join("\r\n \r\n")}`,
    }),
  )("%s", (_, text) => {
    expect(readTable(onDisk(text), OPTIONS).rows.map((row) => row.cells)).toEqual(CELLS);
  });
});

test("rows know the line on which they begin", () => {
  const text = 'Title\n\ninput,id\n"a\n\nb",1\n\n,\nc,2\n';
  expect(read(text).rows.map((row) => row.line)).toEqual([4, 9]);
  expect(read(text.replaceAll("\n", "\r\n")).rows.map((row) => row.line)).toEqual([4, 9]);
});

test.each([
  [
    "input,expected\nHow many?,3,000\n",
    /t\.csv:2: this row has 3 cells, but the header has 2\. Put double quotes/,
  ],
  ['input,expected\n"a\nb",1\nc\n', /t\.csv:4: this row has 1 cell/],
  ["input,expected,\nHow many?,3,000\n", /t\.csv:2: "000" is in column 3, which has no name/],
  ['input,expected\na,1\n\n"b,2\nc,3\n', /t\.csv:4: a quote in this row is not closed/],
  ["input,expceted\na,1\n", /t\.csv:1: unknown column "expceted"\. Did you mean "expected"\?/],
  ["input,notes\na,1\n", /unknown column "notes"\. Remove it/],
  ["input,Input\na,b\n", /"input" is there twice/],
  ["id,expected\na,1\n", /t\.csv:1: there is no column "input", only "id", "expected"/],
  ["a,1\ninput,expected\nb,2\n", /t\.csv:1: this full row stands above the header on line 2/],
  ["input,expected\na,1\nb,2\nTotal,3\n,\n", /t\.csv:4: this last row looks like a spreadsheet's total/],
  ["```csv\ninput\na\n```\n", /t\.csv:1: the table is in a code fence/],
  ['[\n  { "input": "a" }\n]\n', /t\.csv:1: this is one JSON list/],
  ["input,expected\n", /no rows below the header/],
  ["\n", /the file is empty/],
  ['{"input":"a"}\n{"input":"b"},\n', /t\.csv:2: this is not valid JSON/],
  ['{"input":"a"}\n{"input":"b","expcted":1}\n', /t\.csv:2: unknown column "expcted"/],
  [`{"input":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, /t\.csv:1: the JSON is nested past the limit/],
  [
    `{"input":[${"1,".repeat(LIMITS.jsonValues)}1]}`,
    /t\.csv:1: the JSON is over the limit of 5,000,000 values/,
  ],
  [`input${",x".repeat(LIMITS.columns)}\n`, /limit of 1000 columns/],
  [`input,${Array.from({ length: LIMITS.columns }, (_, n) => `c${n}`)}\n`, /limit of 1000 columns/],
])("a bad table names the line and the fix (%#)", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("a row may still be called total", () => {
  expect(cellsOf("id,input\nsum,1+2\ntotal,What is 3 and 4?")).toHaveLength(2);
});

test("unrelated columns can be ignored, but not a misspelt one", () => {
  const others = "ignore";
  expect(read("input,notes,ix\na,b,c\n", { others }).ignored).toEqual(["notes", "ix"]);
  expect(() => read("input,held_otu\na,b\n", { others })).toThrow('Did you mean "held_out"?');
  expect(cellsOf("input,held_otu\na,b\n", { others, ignore: ["held_otu"] })).toEqual([{ input: "a" }]);
});

test("a map takes columns from other names, and sets aside the file's own", () => {
  const more = { others: "ignore", map: { input: "Question", id: "Question", expected: "input" } };
  expect(cellsOf("question,input,expected\na,b,c\n", more)).toEqual([{ id: "a", input: "a", expected: "b" }]);
  expect(() => read("input,x\na,b\n", { map: { id: "key" } })).toThrow('there is no column "key"');
});

test("a file that cannot be read says why", () => {
  expect(() => readTable(join(tempFolder(), "none.csv"), OPTIONS)).toThrow("none.csv: there is no such file");
  expect(() => readTable(tempFolder(), OPTIONS)).toThrow("this is a folder");
  expect(() => readTable(onDisk(Buffer.from("input\ncafé\n", "latin1")), OPTIONS)).toThrow(
    "Save it as UTF-8",
  );
  expect(() => readTable(onDisk(Buffer.from("\uFEFFinput\na\n", "utf16le")), OPTIONS)).toThrow(
    "Save it as UTF-8",
  );
  const huge = onDisk("input\n");
  truncateSync(huge, LIMITS.fileBytes + 1);
  expect(() => readTable(huge, OPTIONS)).toThrow("over the limit of 500 MB");
});

const awkward = fc.string({ unit: fc.constantFrom(..."\"',;\t|\r\n =-+@1aé{") });

test("what is written is read back unchanged, and no cell is a formula", async () => {
  const property = fc.property(fc.array(fc.tuple(awkward, awkward), { minLength: 1 }), (pairs) => {
    const text = writeCsv([["id", "input", "expected"], ...pairs.map((pair, id) => [id, ...pair])]);
    const cells = cellsOf(text, { verbatim: () => ["input", "expected"] }).map(({ input, expected }) => [
      `${input}`,
      `${expected}`,
    ]);
    expect(cells.flat().filter((cell) => /^\s*[=+@-]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
    expect(cells.map((pair) => pair.map(unguardCell))).toEqual(pairs);
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

test("any text gives rows or a message, never a crash", async () => {
  const property = fc.property(fc.constantFrom("", "input,id\n", "input; id\n"), awkward, (head, rest) => {
    try {
      expect(read(head + rest).rows.length).toBeGreaterThan(0);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 500 });
});
