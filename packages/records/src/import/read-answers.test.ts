import { join } from "node:path";
import { LIMITS } from "@drift/input/limits";
import { itemHash } from "@drift/suite/suite-hash";
import { tempFolder } from "@drift/testing/temp-folder";
import { describe, expect, test } from "vitest";
import { type AnswerOptions, readAnswers } from "./read-answers.ts";

const read = (text: string, options: AnswerOptions = {}) =>
  readAnswers(join(tempFolder({ "a.csv": text }), "a.csv"), options);
const callsOf = (text: string, options = {}) => read(text, options).armRuns.flatMap(({ calls }) => calls);
const runsOf = (text: string, options = {}) => read(text, options).armRuns.map(({ run }) => run.run);
const GRADED = "run,arm,item,expected,scoring,answer";
const OUTCOMES = "run,arm,item,passed";

describe("grading", () => {
  test("an empty answer fails, but a failed or cut-off call has no grade", () => {
    const rows = [
      "1,30,number,It is 30.,,",
      "2,30,number,,,",
      "3,30,number,,503,",
      "4,30,number,Take 30,,MAX_TOKENS",
    ];
    const calls = callsOf([`${GRADED},error,stop`, ...rows.map((row) => `r,a,${row}`)].join("\n"));
    expect(calls.map(({ outcome, grade }) => [outcome, grade?.passed])).toEqual([
      ["answered", true],
      ["answered", false],
      ["failed", undefined],
      ["cut_off", undefined],
    ]);
  });

  test("drift's grade wins over the file's, and says so", () => {
    const { armRuns, notes } = read(`${GRADED},passed\nr,a,1,8,number,48,TRUE`);
    expect(armRuns[0]?.calls[0]?.grade?.passed).toBe(false);
    expect(notes.join()).toContain("in 1 of the rows, first on line 2");
  });

  test("blank answers are pointed out, in case they were failed calls", () => {
    const { notes } = read(`${GRADED}\nr,a,1,8,number,8\nr,a,2,8,number,`);
    expect(notes.join()).toContain("blank, and so wrong, in 1 of the rows, first on line 3");
  });

  test("an outcome from elsewhere stands, with its score; blank cells are unknown", () => {
    const [call, blank] = callsOf(
      `${OUTCOMES},score,latency_ms,cost_usd\nr,a,1,No,0.5,120 ms,$0.1\nr,a,2,,,,`,
    );
    expect(call).toMatchObject({
      text: null,
      latency_ms: 120,
      grade: { passed: false, score: 0.5, grader: "imported" },
    });
    expect(blank).toMatchObject({ grade: null, cost_usd: null, latency_ms: null, usage: null, at: null });
  });

  test("a repeat that leaves its input blank is graded with the item's", () => {
    const calls = callsOf(
      `${GRADED},input\nr,a,1,B,choice,Lima,"Which?\nA) Quito\nB) Lima"\nr,a,1,B,choice,Lima,`,
    );
    expect(calls.map(({ grade }) => grade?.passed)).toEqual([true, true]);
  });

  test("of several scorings, each row takes the first that suits it", () => {
    const calls = callsOf("run,arm,item,expected,answer\nr,a,1,No,no\nr,a,2,(B),Answer: B", {
      scoring: ["yes_no", "choice"],
    });
    expect(calls.map(({ grade }) => [grade?.grader.split("@")[0], grade?.passed])).toEqual([
      ["yes_no", true],
      ["choice", true],
    ]);
  });

  test("text stays as typed: a number's spelling in JSON, and an apostrophe in somebody else's CSV", () => {
    const line = '{"run":2027.10,"arm":"a","item":1,"expected":2.50,"scoring":"exact_match","answer":"2.50"}';
    expect(callsOf(line)).toMatchObject([{ run: "2027.10", grade: { passed: true } }]);
    expect(callsOf(`${OUTCOMES},answer\nr,a,1,1,'+' adds`)[0]?.text).toBe("'+' adds");
  });
});

describe("runs, repeats and items", () => {
  test("runs are ordered by time, else naturally by id, with dates respelt", () => {
    expect(runsOf(`${OUTCOMES}\nrun-10,a,1,1\nrun-2,a,1,1`)).toEqual(["run-2", "run-10"]);
    expect(runsOf(`${OUTCOMES},at\nx,a,1,1,2027-02-01\ny,a,1,1,2027-01-01`)).toEqual(["y", "x"]);
    expect(runsOf(`${OUTCOMES}\n01/02/2027,a,1,1\n15/01/2027,a,1,1`)).toEqual(["2027-01-15", "2027-02-01"]);
    expect(runsOf(`${OUTCOMES}\nJune 2023,a,1,1\nMarch 2023,a,1,1`)).toEqual(["2023-03", "2023-06"]);
  });

  test.each(["2027-01-05", "05/01/2027", "1/5/2027", "05.01.2027", "2027/01/05", "5 Jan 2027"])(
    "a run named %s is the same run, so that a file saved again is no second one",
    (id) => {
      expect(runsOf(`${OUTCOMES},at\n${id},a,1,1,2027-01-05`)).toEqual(["2027-01-05"]);
    },
  );

  test("numbered items keep their ids when the whole column gains a decimal point", () => {
    const items = (...ids: string[]) =>
      callsOf([OUTCOMES, ...ids.map((id) => `r,a,${id},1`)].join("\n")).map(({ item }) => item);
    expect(items("1.0", "2.0")).toEqual(["1", "2"]);
    expect(items("1.0", "1.1", "1.10")).toEqual(["1.0", "1.1", "1.10"]);
  });

  test.each([
    ["count from 0", ["1,,0", "1,,1", "2,,1"], ["1/1", "1/2", "1/2"]],
    ["are not numbered", ["1,,", "2,,", "1,,"], ["1/1", "1/2", "1/1"]],
    ["restart in each sitting", ["1,10,1", "1,9,1", "1,9,2"], ["1/1", "1/2", "2/3"]],
    ["are far apart", ["1,,4242", "1,,17"], ["1/1", "1/2"]],
  ])("repeats that %s", (_, rows, slots) => {
    const calls = callsOf(["item,sitting,repeat,passed", ...rows.map((row) => `${row},1`)].join("\n"), {
      set: { arm: "a" },
      defaultRun: "r",
    });
    expect(calls.map(({ sitting, repeat }) => `${sitting}/${repeat}`)).toEqual(slots);
  });

  test("an item has a suite's hash, which only another input or key changes", () => {
    const rows = ['r1,a,1,"1,340",number,1,Q', "r1,b,1,1340,Number,1,", "r2,a,1,1341,number,1,Q"];
    const hashes = read([`${GRADED},input`, ...rows].join("\n")).armRuns.map(
      ({ suite }) => suite.items[0]?.hash,
    );
    const hashOf = (expected: number) => itemHash({ input: "Q", scoring: "number", expected });
    expect(hashes).toEqual([hashOf(1340), hashOf(1340), hashOf(1341)]);
  });

  test("an accent saved apart from its letter is the same item", () => {
    const { armRuns } = read(`${OUTCOMES},input\nr1,a,1,1,caf\u00E9\nr2,a,1,1,cafe\u0301`);
    expect(armRuns[0]?.suite.hash).toBe(armRuns[1]?.suite.hash);
  });

  test("any table comes in through a map and constants", () => {
    const options = {
      map: { item: "qid", answer: "output", passed: "ok" },
      set: { run: "2027-01", arm: "m" },
    };
    const { armRuns, notes } = read("qid,output,ok,run,team\n7,hi,yes,x,blue", options);
    expect(armRuns[0]?.calls).toMatchObject([{ run: "2027-01", arm: "m", item: "7", text: "hi" }]);
    expect(notes).toEqual(['Columns that were not used: "team".']);
  });

  test("a canary's days need answers alone", () => {
    const { armRuns } = read("run,arm,item,answer\n15 Jan 2027,a,colour,Blue", { canary: true });
    expect(armRuns).toMatchObject([
      { run: { run: "canary:2027-01-15", kind: "canary" }, calls: [{ text: "Blue", grade: null }] },
    ]);
  });
});

test.each([
  ["run,arm,item,answer\nr,a,1,x", /a\.csv:1: there is nothing to grade by/],
  ["run,arm,item,expected,answer\nr,a,1,x,x", /a\.csv:1: there is no "scoring" column/],
  ["run,arm,passed\nr,a,1", /a\.csv:1: there is no column "item"/],
  [`${OUTCOMES},repeats\nr,a,1,1,1`, /a\.csv:1: unknown column "repeats"\. Did you mean "repeat"/],
  [`${OUTCOMES}\nr,a,1,1\nr, ,2,1`, /a\.csv:3: arm is blank/],
  [`${OUTCOMES}\nr,alpha,1,1\nr,Alpha,2,1`, /a\.csv:3: arm is "Alpha", but "alpha" on line 2/],
  [
    JSON.stringify({ run: "r", arm: "a", item: 1, passed: 1, answer: "\n".repeat(9e6) }),
    /a\.csv:1: the answer is over/,
  ],
  [`${OUTCOMES}\nr,a,q1,1\ns,a,Q1,1`, /a\.csv:3: item is "Q1", but "q1" on line 2/],
  [`${OUTCOMES}\nr,a,7,1\ns,a,7.0,1`, /a\.csv:3: item is "7.0", but "7" on line 2/],
  [`${OUTCOMES}\nr,a,1,`, /a\.csv:2: no row has a grade/],
  [`${OUTCOMES}\nr,a\u001B[2J,1,1`, /a\.csv:2: arm is "a\\u001b\[2J"/],
  [`${OUTCOMES}\nJan-27,a,1,1`, /a\.csv:2: run is "Jan-27", a date with no clear year/],
  [`${OUTCOMES}\n01/02/2027,a,1,1`, /a\.csv:2: run is "01\/02\/2027", which may mean/],
  [`${OUTCOMES},repeat\nr,a,1,1,1\nr,a,1,0,1`, /a\.csv:3: repeat 1 of item "1" is already on line 2/],
  [`${OUTCOMES},input\nr,a,1,1,x\nr,a,1,0,y`, /a\.csv:3: item "1" has another input on line 2/],
  [`${OUTCOMES},role\nr,a,1,1,alias\nr,a,2,0,control`, /a\.csv:3: role is control, but alias on line 2/],
  [`${OUTCOMES},cost_usd\nr,a,1,1,-2`, /a\.csv:2: cost_usd is -2/],
  [`${GRADED}\nr,a,1,,number,4`, /a\.csv:2: expected is blank/],
  [`${GRADED}\nr,a,1,four score,numbre,4`, /a\.csv:2: unknown scoring "numbre"\. Did you mean "number"/],
  [`${GRADED}\nr,a,1,(,regex,4`, /a\.csv:2: /],
  [`${GRADED}\nr,a,1,x,llm_judge,4`, /a\.csv:2: an import cannot run llm_judge scoring/],
  ["run;arm;item;expected;scoring;answer\nr;a;1;1,234;number;4", /a\.csv:2: "expected" has two readings/],
  [
    `${OUTCOMES},answer\nr,a,1,1,${"x".repeat(LIMITS.answerChars + 1)}`,
    /a\.csv:2: the answer is over the limit/,
  ],
  [`${OUTCOMES}\n${"r,a,1,1\n".repeat(LIMITS.repeats + 1)}`, /a\.csv:1002: item "1" is over the limit/],
])("a bad file names the line and the fix (%#)", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
