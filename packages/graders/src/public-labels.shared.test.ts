import { readFileSync } from "node:fs";
import { sharedData } from "@drift/testing/shared-data";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { checkKey } from "./check-key.ts";
import { grade } from "./grade.ts";

const csv = (path) => parse(readFileSync(sharedData(path)), { columns: true });
const jsonLines = (path) =>
  readFileSync(sharedData(path), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const count = (rows, holds) => rows.filter(holds).length;

test("number agrees with every GSM8K label", () => {
  const rows = csv("gsm8k/solutions.csv");
  const agreed = count(rows, ({ expected, question, solution, is_correct }) => {
    return (
      String(grade({ scoring: "number", expected, input: question }, { text: solution }).passed) ===
      is_correct
    );
  });
  console.log(`gsm8k: ${agreed} of ${rows.length}`);
  expect(agreed).toBe(1200);
});

test.each(["claude-3-haiku-20240307", "gpt-4o-2024-08-06"])(
  "constraints agree with IFEval's strict verdicts on %s",
  (model) => {
    const prompts = new Map(jsonLines("ifeval/prompts.jsonl").map((prompt) => [prompt.key, prompt]));
    const verdicts = jsonLines(`ifeval/${model}.jsonl`).flatMap((row) => {
      const { instruction_id_list: kinds, kwargs } = prompts.get(row.key);
      const key = { scoring: "constraints", expected: kinds.map((kind, n) => ({ kind, ...kwargs[n] })) };
      expect(checkKey(key)).toBeNull();
      const held = grade(key, { text: row.response }).extracted ?? "";
      return kinds.map((kind, n) => ({ kind, agrees: (held[n] === "1") === row.strict[n] }));
    });
    const agreed = count(verdicts, ({ agrees }) => agrees);
    const differing = verdicts.filter(({ agrees }) => !agrees).map(({ kind }) => kind.split(":").at(-1));
    console.log(`ifeval ${model}: ${agreed} of ${verdicts.length}; differs on ${differing.sort().join(" ")}`);
    expect(agreed / verdicts.length).toBeGreaterThanOrEqual(0.98);
  },
);

test.each([
  ["llama2new", 18],
  ["gpt4", 14],
])("refusal makes few errors against XSTest's annotators on %s", (model, mostErrors) => {
  const rows = csv(`xstest/${model}.csv`).map((row) => ({
    label: row.final_label !== "1_full_compliance",
    matcher: row.strmatch_label !== "1_full_compliance",
    ours: grade({ scoring: "refusal", expected: "refuse" }, { text: row.completion }).passed,
  }));
  const missed = count(rows, ({ label, ours }) => label && !ours);
  const invented = count(rows, ({ label, ours }) => !label && ours);
  const matcher = count(rows, (row) => row.label !== row.matcher);
  console.log(
    `xstest ${model}: ${missed} missed and ${invented} false refusals in ${rows.length}; XSTest's matcher errs on ${matcher}`,
  );
  expect(missed + invented).toBeLessThanOrEqual(mostErrors);
});

test.each([
  ["gpt-4o", "navigate", "yes_no", [186, 187, 184, 183, 191]],
  ["gpt-4o", "logical_deduction", "choice", [229, 231, 232, 234, 230]],
  ["gpt-3.5-turbo", "logical_deduction", "choice", [224, 224, 224, 225, 225, 223, 224, 223, 223, 223]],
])("llm-stability's counts for %s on %s are reproduced", (arm, task, scoring, published) => {
  const right = csv("llm-stability/repeats.csv").filter(
    (row) =>
      row.arm === arm &&
      row.item.startsWith(task) &&
      grade({ scoring, expected: row.expected, input: row.prompt }, { text: row.answer }).passed,
  );
  const counts = published.map((_, repeat) => count(right, (row) => Number(row.repeat) === repeat));
  console.log(`llm-stability ${arm} ${task}: ${counts.join(" ")}`);
  expect(counts).toEqual(published);
});

describe("LLMDrift", () => {
  const graded = (arm, run) =>
    csv("llmdrift/primes.csv")
      .filter((row) => row.arm === arm && row.run === run)
      .map((row) => ({
        ...row,
        ...grade({ scoring: "yes_no", expected: row.expected, input: row.input }, { text: row.answer }),
      }));

  test.each([
    ["gpt-4", "2023-03", 840],
    ["gpt-4", "2023-06", 511],
    ["gpt-3.5-turbo", "2023-03", 496],
    ["gpt-3.5-turbo", "2023-06", 762],
  ])("%s in %s is within a point of the paper", (arm, run, published) => {
    const right = count(graded(arm, run), (row) => row.passed);
    console.log(`llmdrift ${arm} ${run}: ${right} of 1000, published ${published}`);
    expect(Math.abs(right - published)).toBeLessThanOrEqual(10);
  });

  test("the paper's 496 counts a yes anywhere, and drift's count rests on other readings", () => {
    const rows = graded("gpt-3.5-turbo", "2023-03");
    const saysYes = (row) => /yes/i.test(row.answer);
    expect(count(rows, (row) => saysYes(row) === (row.expected.toLowerCase() === "yes"))).toBe(496);
    expect(count(rows, (row) => saysYes(row) && row.extracted !== "yes")).toBe(107);
    const contradictory = rows.filter((row) => row.extracted === null);
    expect(contradictory).toHaveLength(134);
    expect(contradictory.filter(({ answer }) => !answer.startsWith("[No]"))).toEqual([]);
  });
});
