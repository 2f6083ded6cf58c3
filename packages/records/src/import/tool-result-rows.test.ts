import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { withWriter } from "../writer.ts";
import { readAnswers } from "./read-answers.ts";
import { storeAnswers } from "./store-answers.ts";

const fixture = (name: string) => join(import.meta.dirname, "fixtures", name);

function tally(name: string, options = {}) {
  return Object.fromEntries(
    readAnswers(fixture(name), options).armRuns.map(({ arm, calls }) => [
      arm.id,
      calls
        .map(({ outcome, grade }) => String(grade?.passed ?? outcome))
        .sort()
        .join(" "),
    ]),
  );
}

test("promptfoo's repeats are one item, and its errors are not wrong answers", () => {
  expect(tally("promptfoo.json")).toEqual({
    "openai:chat:simulated-heron": "true true true true true true true true",
    wren: "cut_off cut_off failed failed false false true true",
  });
  const [first] = readAnswers(fixture("promptfoo.json")).armRuns;
  expect(first).toMatchObject({
    arm: { repeats: 2 },
    cost_usd: null,
    run: { started_at: expect.any(String) },
  });
  expect(first?.suite.items).toHaveLength(4);
  expect(first?.calls[0]).toMatchObject({ text: "54", usage: { input: 8, output: 3 } });
});

test("each of promptfoo's prompts is an arm; no assertion, or a broken judge, is no grade", () => {
  expect(tally("promptfoo-prompts.json")).toEqual({
    "openai:chat:simulated-heron.d5a3cf34": "answered answered true",
    "openai:chat:simulated-heron.think": "answered answered true",
  });
});

test("promptfoo's other formats are read, or say what to do", () => {
  expect(() => tally("promptfoo.jsonl")).toThrow("Add --set run=ID");
  expect(Object.keys(tally("promptfoo.jsonl", { set: { run: "r" } }))).toContain(
    "openai:chat:simulated-heron",
  );
  expect(() => tally("promptfoo.csv")).toThrow("--output FILE.json");
});

test("a cached answer counts once: as a second run it would pass for a steady model", async () => {
  const store = (folder: string, name: string) =>
    withWriter(folder, {}, (writer) => storeAnswers(writer, readAnswers(fixture(name))));
  const [both, alone] = [tempFolder(), tempFolder()];
  await store(both, "promptfoo-prompts.json");
  const copy = await store(both, "promptfoo-cached.json");
  expect(copy.added).toEqual([]);
  expect(copy.notes[0]).toContain("left out 3 of 3 answers");
  expect((await store(alone, "promptfoo-cached.json")).added).toHaveLength(2);
  expect((await store(alone, "promptfoo-cached.json")).present).toHaveLength(2);
});

test("Rift's runs and comparisons keep its scores, but not its 0 for an error", () => {
  const wren = { "simulated-wren": "failed false false true" };
  expect(tally("rift-run.json")).toEqual(wren);
  expect(tally("rift-stripped.json")).toEqual(wren);
  expect(tally("rift-compare.json")).toEqual({ "simulated-heron": "true true true true", ...wren });
  const callsOf = (name: string) => readAnswers(fixture(name)).armRuns.flatMap(({ calls }) => calls);
  expect(callsOf("rift-run.json").map(({ grade }) => grade?.score)).toContain(0.5);
  expect(callsOf("rift-stripped.json").map(({ text }) => text)).toEqual([null, null, null, null]);
});

test("a result file that is cut short or of another shape is refused", () => {
  const text = readFileSync(fixture("rift-run.json"), "utf8");
  const folder = tempFolder({
    "short.json": text.slice(0, 500),
    "other.json": text.replace('"score"', '"mark"'),
    "foreign.json": '{\n"rows": []\n}',
  });
  expect(() => readAnswers(join(folder, "short.json"))).toThrow("may have been cut short");
  expect(() => readAnswers(join(folder, "other.json"))).toThrow("cases.0.score");
  expect(() => readAnswers(join(folder, "foreign.json"))).toThrow("not a result file of promptfoo or Rift");
});
