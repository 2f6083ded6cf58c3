import { buildSuite } from "@drift/suite/build-suite";
import { expect, test } from "vitest";
import { readProposals } from "./read-proposals.ts";
import { seedGroups } from "./seed-groups.ts";
import { SeenQuestions } from "./seen-questions.ts";
import { toCandidate } from "./to-candidate.ts";

const [A, B] = ['{"input": "a {x}?", "expected": 1}', '{"input": "b?", "expected": {"input": 2}}'];

test.each([
  ["lines", `${A}\n${B}`],
  ["a fenced list in prose", `Here are [2] cases:\n\`\`\`json\n[${A},\n${B}]\n\`\`\`\nThat's all.`],
  ["a wrapper", `{"cases": [${A}, ${B}]}`],
  ["a reply that was cut off", `[${A}, ${B}, {"input": "c`],
  ["a broken case among good ones", `[${A},\n{"input": "c" "expected": 3},\n${B}]`],
  ["thinking", `<think>{"input": "draft", "expected": 0}</think>1. ${A}\n2. ${B}`],
  ["loose JSON", `[{'Question': 'a {x}?', answer: 1,}, ${B},]`],
  ["YAML", "```yaml\n- input: a {x}?\n  expected: 1\n- input: b?\n  expected:\n    input: 2\n```"],
])("cases are read from %s", (_, reply) => {
  expect(readProposals(reply)).toEqual([JSON.parse(A), JSON.parse(B)]);
});

test.each(["", "I cannot help with that.", "[1, 2]", "&a [*a]", "[".repeat(200)])(
  "reply %# holds no case",
  (reply) => expect(readProposals(reply)).toEqual([]),
);

const [group] = seedGroups(buildSuite("seed", [{ input: "1 + 1?", expected: 2, scoring: "number" }]));

test.each([
  '{"input": "q", "expected": 1, "scoring": "custom"}',
  '{"input": "q", "expected": "assert f()", "scoring": "exec_tests"}',
  '{"input": "q", "expected": "many"}',
  '{"input": "q", "expected": 1e999}',
  '{"input": "q", "expected": null}',
  '{"input": "q"}',
  '{"input": " ", "expected": 1}',
  '{"input": ["q"], "expected": 1}',
])("%s is no candidate", (text) => expect(toCandidate(JSON.parse(text), group)).toBeNull());

test("a proposer sets nothing but the question, the key and a note", () => {
  const extras = {
    id: "x",
    custom_scorer: "x.js:f",
    publish: true,
    options: { a: 1 },
    model_params: { n: 9 },
  };
  expect(toCandidate({ input: "q", expected: 1, ...extras }, group)).toEqual(
    toCandidate({ input: "q", expected: 1 }, group),
  );
});

test("a rewording is a duplicate, and another sum in the same template is not", () => {
  const ask = (sum, end = "else") =>
    `Work out ${sum} with care and reply with the number alone and with nothing ${end}.`;
  const seen = new SeenQuestions([{ input: ask("2 + 3"), expected: 5 }]);
  expect(seen.has({ input: ask("2  + 3").toUpperCase(), expected: 6 })).toBe(true);
  expect(seen.has({ input: ask("2 + 3", "more"), expected: "5" })).toBe(true);
  expect(seen.has({ input: ask("2 + 4"), expected: 6 })).toBe(false);
});
