import { join } from "node:path";
import { grade } from "@drift/graders/grade";
import { LIMITS } from "@drift/input/limits";
import { type Files, tempFolder } from "@drift/testing/temp-folder";
import { stringify as toCsv } from "csv-stringify/sync";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify as toYaml } from "yaml";
import { buildSuite } from "./build-suite.ts";
import { loadSuite } from "./load-suite.ts";
import { itemHash } from "./suite-hash.ts";

const load = (name: string, text: string, options = {}) =>
  loadSuite(join(tempFolder({ [name]: text }), name), [], options);
const loadFolder = (files: Files) => loadSuite(tempFolder(files));
const refusal = (name: string, text: string) =>
  load(name, text).then(
    () => "it loaded",
    (error) => error.message.replace(/\S*drift-test-\w+\//g, ""),
  );

const YAML = `cases:
  - { id: 007, input: Code?, expected: 0046 }
  - { id: b, input: Who?, expected: None }
  - { id: c, input: Sure?, expected: no }
  - { id: d, input: Price?, expected: 2.50 }
  - { input: "6 times\\n9?", expected: 54, scoring: number, block: sums }
  - { id: f, input: Sort, expected: { b: 1.0, a: x } }
  - { id: g, input: List, expected: [1.50, x], scoring: contains, threshold: 0.5, tags: [y, x] }
`;
const CSV = `id,block,input,expected,scoring,threshold,tags
007,,Code?,0046,,,
b,,Who?,None,exact_match,,
c,,Sure?,no,,,
d,,Price?,2.50,,,
,sums,"6 times
9?",54.0,Number,,
f,,Sort,"{""a"":""x"",""b"":1}",,,
g,,List,"[""1.50"",""x""]",contains,0.50,"x, y"
`;
const JSONL = `{"id":"007","input":"Code?","expected":"0046"}
{"id":"b","input":"Who?","expected":"None"}
{"id":"c","input":"Sure?","expected":"no","block":null}
{"id":"d","input":"Price?","expected":2.50}
{"input":"6 times\\n9?","expected":"54","scoring":"number","block":"sums"}
{"id":"f","input":"Sort","expected":{"a":"x","b":1.00}}
{"id":"g","input":"List","expected":[1.50,"x"],"scoring":"contains","threshold":0.50,"tags":["x","y"]}
`;

describe.each(Object.entries({ "s.yaml": YAML, "s.csv": CSV, "s.jsonl": JSONL }))("%s", (name, text) => {
  test("text to match stays as typed", async () => {
    const { items } = await load(name, text);
    expect(items.map((item) => item.expected)).toEqual([
      "0046",
      "None",
      "no",
      "2.50",
      54,
      { a: "x", b: 1 },
      ["1.50", "x"],
    ]);
    expect(items[0].id).toBe("007");
  });

  test("neither the format nor a byte-order mark and CRLF change the items or the hash", async () => {
    expect(await load(name, `\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(await load("s.yaml", YAML));
  });
});

test("hashes stay the same from one version to the next, or every history would be lost", () => {
  // printf '{"expected":"54","input":"6 times 9?","scoring":"number"}' | sha256sum
  expect(itemHash({ input: "6 times 9?", expected: 54, scoring: "number" })).toBe(
    "b22bfb259aa18aa962a78deab6d18363",
  );
});

test("any cases have one hash in every format and order, and another after an edit", async () => {
  const text = fc
    .string({ unit: fc.constantFrom(..."ab01.,;: #'\"\né-"), minLength: 1 })
    .filter((s) => s.trim() !== "");
  const lists = fc.uniqueArray(fc.record({ input: text, expected: text }), {
    minLength: 1,
    maxLength: 5,
    selector: (c) => c.input,
  });
  const property = fc.property(lists, async (cases) => {
    const { hash } = buildSuite("s", cases);
    const reversed = cases.toReversed();
    expect((await load("s.yaml", toYaml({ cases: reversed }))).hash).toBe(hash);
    expect((await load("s.csv", toCsv(reversed, { header: true }))).hash).toBe(hash);
    expect((await load("s.jsonl", reversed.map((c) => JSON.stringify(c)).join("\n"))).hash).toBe(hash);
    expect(buildSuite("s", cases.with(0, { ...cases[0], expected: `${cases[0].expected}!` })).hash).not.toBe(
      hash,
    );
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

test.each(["0.0000001", "12345678901234567890", "1,340", "-0.50", "2/5"])(
  "the number %s passes its own key",
  (typed) => {
    const [item] = buildSuite("s", [{ input: "?", expected: typed, scoring: "number" }]).items;
    expect(grade(item, { text: typed }).passed).toBe(true);
  },
);

test("decimal commas are read where they are plain, and refused where they are not", async () => {
  const head = "input;expected;scoring\n";
  expect((await load("s.csv", `${head}a;2,5;number\n`)).items[0].expected).toBe(2.5);
  expect(await refusal("s.csv", `${head}a;1,234;number\n`)).toMatch(/s\.csv:2: "expected" has two readings/);
  expect((await load("s.csv", 'input,expected,scoring\na,"3,000",number\n')).items[0].expected).toBe(3000);
});

test("every fault is reported at once, with its line and fix", async () => {
  const text = `cases:
  - { id: a, input: x, expected: "" }
  - { id: b, input: x, expected: 1 }
  - { id: b, input: y, expected: 1 }
  - input: x
    expcted: 1
  - { input: x, expected: 1, scoring: numbr }
  - { input: x, expected: many, scoring: number }
  - { inptu: x, expected: 1 }
  - { input: z, expected: 1 }
  - { input: z, expected: "1" }
  - just text
`;
  expect((await refusal("s.yaml", text)).split("\n")).toEqual(
    [
      /^s\.yaml:2: "expected" is missing or blank/,
      /^s\.yaml:4: id "b" is already used on line 3\. Rename one/,
      /^s\.yaml:6: unknown key "expcted"\. Did you mean "expected"\?/,
      /^s\.yaml:7: "scoring" must be one of .* Did you mean "number"\?/,
      /^s\.yaml:8: .*not a number/,
      /^s\.yaml:9: unknown key "inptu"\. Did you mean "input"\?/,
      /^s\.yaml:11: this case repeats the one on line 10/,
      /^s\.yaml:12: a case must hold keys and values/,
    ].map((line) => expect.stringMatching(line)),
  );
});

test.each([
  ["s.csv", "input,expected\na,1\nHow many?,3,000\n", /s\.csv:3: this row has 3 cells/],
  ["s.csv", "input,expected\na\n", /s\.csv:2: this row has 1 cell/],
  ["s.csv", "input,expected\na, \n", /s\.csv:2: "expected" is missing or blank/],
  ["s.csv", "input,expected\na,{“x”: 1}\n", /s\.csv:2: "expected" looks like JSON/],
  ["s.csv", "input,expected,held_out\na,1,maybe\n", /"held_out" must be true or false/],
  ["s.yaml", "cases:\n  - { input: How many, expected: 3,000 }\n", /s\.yaml:2: unknown key "000"/],
  [
    "s.yaml",
    "case:\n  - { input: a, expected: b }\n",
    /s\.yaml:1: unknown key "case"\. Did you mean "cases"/,
  ],
  ["s.yaml", "cases: [{ input: a, expected: b, actions: [b, c] }]\n", /"actions"\. Did you mean "choices"/],
  ["s.csv", "input,expected,Actions\na,b,c\n", /"Actions"\. Did you mean "choices"/],
  ["s.csv", "input,expceted,held_out\na,1,no\n", /s\.csv:1: unknown column "expceted"/],
  ["s.csv", "input,expected,block\na,1,sums\nb,2,Sums\n", /s\.csv:3: block "Sums" is spelt "sums"/],
  ["s.yaml", "", /the suite has no cases/],
  ["s.xlsx", "PK", /Save the sheet as "CSV UTF-8"/],
])("%s %j is refused", async (name, text, message) => {
  expect(await refusal(name, text)).toMatch(message);
});

test("a suite past the limit of items is refused", () => {
  const cases = Array(LIMITS.items + 1).fill({ input: "a", expected: "b" });
  expect(() => buildSuite("s", cases)).toThrow("over the limit of 100,000 items");
});

test.each([
  ["s.yaml", "- { input: a, expected: SECRET, scoring: number, held_out: true }"],
  ["s.yaml", "- { input: a, SECRET, expected: b, heldout: true }"],
  ["s.yaml", "- { input: SECRET: SECRET: a, held_out: true }"],
  ["s.yaml", "held_out: true\ncases: [{ input: a, expected: '(SECRET', scoring: regex }]"],
  ["s.jsonl", '{"held_out":true,"input":SECRET}'],
  ["s.csv", "held_out,input,expected,\ntrue,a,b,SECRET"],
])("no message shows held-out text: %s %j", async (name, text) => {
  const message = await refusal(name, text);
  expect(message).toMatch(/^s\.\w+:\d: /);
  expect(message).not.toContain("SECRET");
});

describe("a folder", () => {
  const files = {
    "suite.yaml": "name: mixed\nscoring: number\npublish: true\n",
    "a.csv": "id,input,expected\na,1+1,2\n",
    "b.yaml": "scoring: yes_no\ncases: [{ id: b, input: Sure, expected: True }]",
    "~$a.csv": "Office's own",
    "README.md": "Notes",
  };

  test("takes its name and settings from suite.yaml", async () => {
    expect(await loadFolder(files)).toMatchObject({
      name: "mixed",
      publish: true,
      items: [
        { id: "a", scoring: "number", expected: 2 },
        { id: "b", scoring: "yes_no", expected: "yes" },
      ],
    });
  });

  test("is published only if all of it may be", async () => {
    const own = (publish: boolean) => `publish: ${publish}\ncases: [{ input: c, expected: 1 }]`;
    expect((await loadFolder({ ...files, "c.yaml": own(false) })).publish).toBe(false);
    expect((await loadFolder({ "a.csv": files["a.csv"], "c.yaml": own(true) })).publish).toBe(false);
  });

  test("reports faults in several files together", async () => {
    const more = { "c.csv": "id,input,expected\na,2+2,4\n", "d.jsonl": "{" };
    await expect(loadFolder({ ...files, ...more })).rejects.toThrow(
      /d\.jsonl:1: .*\n.*c\.csv:2: id "a" is already used in \S*a\.csv:2/,
    );
  });
});

test("Rift's keys are kept in each item's options", async () => {
  const text = `name: support
description: Replies to customers
scoring: llm_judge
judge_model: judge-1
model_params: { temperature: 0 }
prompts: { judge_rubric: "{question} {target_block} {output}" }
cues: null
cases:
  - { input: Hello, expected: { rubric: Be kind }, tags: [tone], metadata: { by: us } }
`;
  const [item] = (await load("s.yaml", text)).items;
  expect(item.expected).toEqual({ rubric: "Be kind" });
  expect(item.options).toEqual({
    judge_model: "judge-1",
    model_params: { temperature: 0 },
    prompts: { judge_rubric: "{question} {target_block} {output}" },
    tags: ["tone"],
  });
});

test("only a canary's prompts may go without an answer key", async () => {
  const text = "scoring: number\ncases: [{ input: Name a colour }, { input: 1+1, expected: 2 }]";
  expect((await load("s.yaml", text, { openPrompts: true })).items).toMatchObject([
    { scoring: "exact_match", expected: null },
    { scoring: "number", expected: 2 },
  ]);
  expect(await refusal("s.yaml", text)).toMatch('"expected" is missing');
});
