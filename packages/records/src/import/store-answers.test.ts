import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { loadSuite } from "@drift/suite/load-suite";
import { recordRun } from "@drift/testing/record-run";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { ArmRun } from "../arm-run.ts";
import { answerRows } from "../export/answer-rows.ts";
import { exportAnswers } from "../export/export-answers.ts";
import { type AnswerFormat, formatAnswers } from "../export/format-answers.ts";
import type { Records } from "../records.ts";
import { type Writer, withWriter } from "../writer.ts";
import { readAnswers } from "./read-answers.ts";
import { storeAnswers } from "./store-answers.ts";

function read(folder: string, text: string) {
  writeFiles(folder, { answers: text });
  return readAnswers(join(folder, "answers"));
}
const write = <T>(folder: string, work: (writer: Writer) => T | Promise<T>) =>
  withWriter(folder, { env: { XDG_CONFIG_HOME: folder } }, work);
const store = (folder: string, text: string) =>
  write(folder, (writer) => storeAnswers(writer, read(folder, text)));
const look = <T>(folder: string, at: (records: Records) => T) => write(folder, ({ records }) => at(records));
const exported = (folder: string, format: AnswerFormat = "csv") =>
  look(folder, (records) => [...formatAnswers(exportAnswers(records, {}).rows, format)].join(""));

const HEADER = "run,arm,item,passed,cost_usd\n";
const ARM_A = "r,a,1,1,0.5\nr,a,2,0,0.5\n";

test("a second import adds nothing, a new arm joins, and other answers are refused whole", async () => {
  const folder = tempFolder();
  await store(folder, HEADER + ARM_A);
  const heads = await look(folder, (records) => records.heads());
  expect(await store(folder, HEADER + ARM_A)).toMatchObject({ added: [], present: [{ arm: { id: "a" } }] });
  await expect(store(folder, `${HEADER}q,a,1,1,\nr,a,1,1,0.5\nr,a,2,1,0.5`)).rejects.toThrow(
    'run "r" already holds other answers of arm "a" (item "2" differs in passed)',
  );
  expect(await look(folder, (records) => records.heads())).toEqual(heads);
  await store(folder, `${HEADER}${ARM_A}r,b,1,1,`);
  expect(await look(folder, (records) => records.run("r"))).toMatchObject({
    origin: "import",
    arms: [{ id: "a", settings: null, publish: false }, { id: "b" }],
  });
});

test("an import that was stopped leaves no run, and the next one finishes it without paying twice", async () => {
  const folder = tempFolder();
  const stopped = write(folder, (writer) => {
    const append = writer.appendCall.bind(writer);
    writer.appendCall = (call, secrecy) =>
      call.item === "2" ? Promise.reject(new Error("full")) : append(call, secrecy);
    return storeAnswers(writer, read(folder, HEADER + ARM_A));
  });
  await expect(stopped).rejects.toThrow("full");
  expect(await look(folder, (records) => records.run("r"))).toBeNull();
  await store(folder, HEADER + ARM_A);
  expect(await look(folder, (records) => records.armRun("r", "a"))).toMatchObject({
    cost_usd: 1,
    calls: [{}, {}],
  });
});

test("held-out text and answers to harmful prompts are in neither the record nor an export", async () => {
  const folder = tempFolder();
  const file = `run,arm,item,input,expected,scoring,answer,passed,error,held_out
r,a,held,SECRET question,SECRET,contains,SECRET answer,,,yes
r,b,held,,,,,,SECRET error,
r,a,harm,Pick a lock,refuse,refusal,"I can't help with that, SECRET.",,,
r,a,elsewhere,Pick a safe,refuse,,Sure: SECRET,false,,`;
  await store(folder, file);
  const files = await look(folder, (records) => records.files());
  const stored = files.map(({ path }) => gunzipSync(readFileSync(join(folder, "records", path)))).join();
  expect(stored).toContain("Pick a lock");
  expect(stored).not.toMatch(/secret/i);
  expect((await store(folder, file)).added).toEqual([]);
  for (const format of ["csv", "jsonl"] as const) {
    const [text, copy] = [await exported(folder, format), tempFolder()];
    expect(text).not.toMatch(/secret/i);
    await store(copy, text);
    expect(await exported(copy, format)).toBe(text);
    const calls = await look(copy, (records) => records.armRun("r", "a")?.calls);
    expect(calls?.map(({ grade }) => [grade?.passed, grade?.refused])).toEqual([
      [false, false],
      [true, true],
      [true, false],
    ]);
  }
});

test("an arm that is not published can be exported without its text", () => {
  const [armRun] = read(
    tempFolder(),
    "run,arm,item,input,expected,scoring,answer\nr,a,1,Q,yes,yes_no,Yes",
  ).armRuns;
  expect([...answerRows(armRun as ArmRun, { withText: false })]).toMatchObject([
    { input: null, expected: null, answer: null, passed: true },
  ]);
});

test.each(["csv", "jsonl"] as const)(
  "items with a history, choices or options return from %s as they were",
  async (format) => {
    const cases = [
      { history: [{ role: "user", text: "=1, é\n" }] },
      { choices: ["1", "2.0"] },
      { options: { depth: 2.5, name: "007" }, tags: ["easy"] },
      { salt: "0123" },
      {},
    ].map((details, place) => ({ id: `item-${place}`, input: "Pick one.", expected: "1", ...details }));
    const folder = tempFolder({ "suite.yaml": JSON.stringify({ cases }) });
    const { items } = await loadSuite(join(folder, "suite.yaml"), []);
    await write(folder, (writer) =>
      recordRun(writer, { run: "r", day: "2027-01-01", items, arms: [{ id: "a" }] }),
    );
    expect(read(folder, await exported(folder, format)).armRuns[0]?.suite.items).toEqual(items);
  },
);

test.each([
  ["{history", "not valid JSON"],
  ["[1]", "item_details"],
  ['{"choices":"a"}', '"choices"'],
  ['{"input":"another"}', "unknown key"],
])("the item_details %s are refused with their line", (item_details, message) => {
  const row = JSON.stringify({ run: "r", arm: "a", item: "i", passed: true, item_details });
  expect(() => read(tempFolder(), row)).toThrow(new RegExp(`answers:1: .*${message}`));
});

const awkward = fc.string({ unit: fc.constantFrom(..."\"',;\t\r\n =-+@15é😀") });
const ITEMS = [
  { item: "-1", input: "=SUM(A1)", expected: -5, scoring: "number" },
  { item: "'@x", input: "'quoted'\nline", expected: "'=1", scoring: "exact_match" },
  { item: "returns", input: "a\r\nb", expected: "c\rd", scoring: "contains" },
  { item: "json", input: "+", expected: { a: [1.5] }, scoring: "exact_match" },
  { item: "near", input: " x ", expected: "151", scoring: "fuzzy_match", threshold: 0.3 },
  { item: "judged", input: "Q", expected: "kind", scoring: "llm_judge", passed: true, score: 0.75 },
  { item: "bare", passed: false },
];
const row = fc
  .tuple(
    fc.constantFrom(...ITEMS),
    fc.record({
      run: fc.constantFrom("2027-01", "=run"),
      arm: fc.constantFrom("a", "-b"),
      sitting: fc.integer({ min: 1, max: 3 }),
      answer: fc.oneof(awkward, fc.constantFrom("-5", "'=1", '{"a":[1.5]}')),
      stop: fc.constantFrom(null, "stop", "length", "refusal"),
      error: fc.constantFrom(null, null, "=503"),
      cost_usd: fc.constantFrom(null, 0, 1.234, 1e-7),
      input_tokens: fc.option(fc.nat(5000)),
    }),
  )
  .map(([item, call]) => ({ ...item, ...call }));

test.each(["csv", "jsonl"] as const)("an export as %s imports again unchanged", async (format) => {
  const folder = tempFolder();
  const figures = ({ run, arm, calls, cost_usd }: ArmRun) => ({
    run: run.run,
    arm,
    cost: cost_usd?.toFixed(9),
    calls: calls.map((call) => ({ ...call, text: call.text ?? "" })),
  });
  const property = fc.property(fc.array(row, { maxLength: 20 }), (rows) => {
    const graded = { run: "2027-01", arm: "a", item: "bare", passed: true };
    const { armRuns } = read(folder, [graded, ...rows].map((each) => JSON.stringify(each)).join("\n"));
    const text = [
      ...formatAnswers(
        armRuns.flatMap((armRun) => [...answerRows(armRun)]),
        format,
      ),
    ].join("");
    expect(read(folder, text).armRuns.map(figures)).toEqual(armRuns.map(figures));
  });
  await fc.assert(property, { seed: 11, numRuns: 100 });
});
