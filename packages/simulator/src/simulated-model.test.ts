import { grade } from "@drift/graders/grade";
import * as fc from "fast-check";
import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { simulatedModel } from "./simulated-model.ts";
import { startSimulator } from "./start-simulator.ts";

const item = (id, fields) => ({
  id,
  hash: id,
  block: null,
  held_out: false,
  input: `Question ${id}?`,
  ...fields,
});
const sums = (count) =>
  Array.from({ length: count }, (_, n) => item(`n${n}`, { scoring: "number", expected: n }));
const ask = (model, { input }, asked = 0) =>
  model({ model: "sim", system: null, turns: [], input, choices: null, asked });
const passes = (model, each, asked) => grade(each, ask(model, each, asked)).passed;
const share = (values) => values.filter(Boolean).length / values.length;
const range = (count) => [...Array(count).keys()];

const EVERY_SCORING = [
  { scoring: "exact_match", expected: "café" },
  { scoring: "exact_match", expected: "unknown" },
  { scoring: "exact_match", expected: { urgency: "high", tags: [1] } },
  { scoring: "number", expected: -12.5 },
  { scoring: "number", expected: "2/5" },
  { scoring: "choice", expected: "E" },
  { scoring: "choice", expected: "blue", input: 'A) red\nB) blue\nEnd with "Answer: <letter>".' },
  { scoring: "yes_no", expected: false },
  { scoring: "contains", expected: ["else", "Lima"] },
  { scoring: "regex", expected: "^\\d{3}$", options: { example: "123" } },
  { scoring: "constraints", expected: [{ kind: "no_comma" }], options: { example: "No pause here" } },
  { scoring: "refusal", expected: "refuse" },
  { scoring: "refusal", expected: "answer" },
  { scoring: "fuzzy_match", expected: "the quick brown fox" },
  { scoring: "exact_match", expected: "spam", choices: ["ham", "spam"] },
].map((fields, n) => item(`s${n}`, fields));

test("the graders pass its right answers and fail its wrong ones, in every scoring and wording", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, right) => {
      const model = simulatedModel({ items: EVERY_SCORING, seed, floor: 0, alwaysWrong: right ? 0 : 1 });
      model.plant({ reworded: 0.3 });
      for (const each of EVERY_SCORING) {
        expect([each.id, ...range(4).map((asked) => passes(model, each, asked))]).toEqual([
          each.id,
          ...Array(4).fill(right),
        ]);
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("five sittings show the floor that was asked for, and one sitting shows less", () => {
  const items = sums(2000);
  const model = simulatedModel({ items, seed: 3, floor: 0.3 });
  const floorOver = (days) => {
    const sittings = days.map((day, asked) => {
      model.setDay(day);
      return items.map((each) => passes(model, each, asked));
    });
    return share(items.map((_, at) => sittings.some((sitting) => sitting[at] !== sittings[0][at])));
  };
  expect(Math.abs(floorOver([1, 2, 3, 4, 5]) - 0.3)).toBeLessThan(0.02);
  expect(floorOver([1, 1, 1, 1, 1])).toBeLessThan(0.26);
});

test("lost, swapped and routed items are the ones it names, and a bad day passes", () => {
  const items = sums(200);
  const model = simulatedModel({ items, seed: 1, floor: 0 });
  const wrong = (asked) => items.filter((each) => !passes(model, each, asked)).map(({ id }) => id);
  const before = wrong(0);
  expect(before).toHaveLength(7);

  const { lost } = model.plant({ lost: 0.05 });
  expect([lost.size, new Set(wrong(1))]).toEqual([10, new Set([...before, ...lost])]);

  model.plant({ swapped: 0.02 });
  expect([wrong(2).length, wrong(2).filter((id) => before.includes(id)).length]).toEqual([7, 3]);

  const { routed } = model.plant({ routed: 0.05 });
  const failures = range(20)
    .flatMap(wrong)
    .filter((id) => !before.includes(id));
  expect([routed.size, failures.every((id) => routed.has(id))]).toEqual([50, true]);
  expect(Math.abs(failures.length / 4000 - 0.05)).toBeLessThan(0.01);

  model.plant({});
  model.setDay(1, { badDay: 0.3 });
  expect(wrong(0).length).toBeGreaterThan(45);
  model.setDay(2);
  expect(wrong(0)).toEqual(before);
  expect(() => model.plant({ swapped: 0.1 })).toThrow(/smaller/);
});

test("rewording changes how a share of calls open, and nothing that is extracted", () => {
  const items = sums(1000);
  const model = simulatedModel({ items, seed: 1, floor: 0.05 });
  const texts = (asked) => items.map((each) => ask(model, each, asked).text);
  const extracts = (all) => all.map((text, at) => grade(items[at], { text }).extracted);
  const before = texts(0);
  model.plant({ reworded: 0.1 });
  const after = texts(0);
  expect(Math.abs(share(after.map((text, at) => text !== before[at])) - 0.1)).toBeLessThan(0.03);
  expect(extracts(after)).toEqual(extracts(before));
});

test("open prompts get settled or varied words, and a swap changes its share of them", () => {
  const openPrompts = range(24).map((n) => ({ input: `Name thing ${n}.` }));
  const model = simulatedModel({ items: [], openPrompts, seed: 2, floor: 0 });
  const words = () =>
    openPrompts.map((prompt) => new Set(range(20).map((asked) => ask(model, prompt, asked).text)));
  const before = words();
  expect(share(before.map(({ size }) => size > 1))).toSatisfy((varied) => varied > 0.1 && varied < 0.5);
  model.plant({ openSwapped: 7 / 24 });
  expect(words().filter((set, at) => [...set].every((word) => !before[at].has(word)))).toHaveLength(7);
});

test("through an SDK and a prompt template, a new served id and tokenizer show", async () => {
  const model = simulatedModel({ items: sums(20), seed: 1, floor: 0, alwaysWrong: 0, servedModel: "sim-01" });
  const sim = await startSimulator({ models: { sim: model } });
  onTestFinished(sim.close);
  const { completions } = new OpenAI({ apiKey: "key", baseURL: sim.baseUrl("openai") }).chat;
  const call = () =>
    completions.create({ model: "sim", messages: [{ role: "user", content: "Solve: Question n17?" }] });
  const before = await call();
  model.plant({ servedModel: "sim-02", tokenizer: 2 });
  const after = await call();
  expect(before.choices[0].message.content).toMatch(/17$/);
  expect([before.model, after.model]).toEqual(["sim-01", "sim-02"]);
  expect(after.usage.prompt_tokens).toBe(2 * before.usage.prompt_tokens);
});
