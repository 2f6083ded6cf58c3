import { join } from "node:path";
import { loadSuite } from "@drift/suite/load-suite";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, onTestFinished, test } from "vitest";
import { openCustomScorers } from "./open-custom-scorers.ts";
import { openLocalExaminer } from "./open-local-examiner.ts";

const SCORER = `
export async function score(answer, expected, question) {
  if (answer === "throw") throw new TypeError("a secret");
  if (answer === "exit") process.exit(0);
  while (answer === "loop");
  return answer === "echo" ? question === "Q" && expected === 7 : JSON.parse(answer);
}`;

async function suiteWith(settings, files = {}) {
  const text = `${settings}\ncases: [{ input: Q, expected: 7 }]`;
  const path = join(tempFolder({ "suite.yaml": text, "scorer.mjs": SCORER, ...files }), "suite.yaml");
  return { path, suite: await loadSuite(path) };
}

async function open(settings, files) {
  const { suite, path } = await suiteWith(settings, files);
  const examiner = await openLocalExaminer(suite, path);
  onTestFinished(examiner.close);
  return { ...examiner, examine: (text) => examiner.examine(suite.items[0], text) };
}

const CUSTOM = "scoring: custom\ncustom_scorer: ./scorer.mjs:score";

test("a module scores the visible answer, and is disclosed", async () => {
  const { examine, disclosures } = await open(CUSTOM);
  expect(await examine("<think>hm</think> 0.25")).toMatchObject({
    score: 0.25,
    source: { scorer: "scorer.mjs:score" },
  });
  expect(await examine("echo")).toMatchObject({ score: 1 });
  expect(disclosures).toEqual([expect.stringMatching(/scorer\.mjs:score \(SHA-256 \w{12}\)/)]);
});

test("a scorer that breaks gives no verdict, and goes on to the next answer", async () => {
  const { examine } = await open(CUSTOM);
  for (const answer of ["exit", "5", "-1", "null", '"1"', "{}"])
    expect((await examine(answer)).score).toBeNull();
  expect(await examine("throw")).toMatchObject({
    score: null,
    detail: "The scorer threw TypeError on line 3.",
  });
  expect((await examine("1")).score).toBe(1);
});

test("a scorer that loops is ended", async () => {
  const { suite, path } = await suiteWith(CUSTOM);
  const source = await openCustomScorers(suite.items, path, 3);
  expect((await source.gather(suite.items[0], "loop")).score).toBeNull();
});

test.each([
  ["scoring: custom", /needs a "custom_scorer"/],
  ["scoring: custom\ncustom_scorer: ./gone.mjs:score", /"\.\/gone\.mjs", which is not there/],
  ["scoring: custom\ncustom_scorer: ./scorer.mjs:other", /exports no function named other/],
  ["scoring: custom\ncustom_scorer: ./broken.mjs", /does not load: SyntaxError/],
  ["scoring: custom\ncustom_scorer: ./scorer.rb:score", /must name a module and its function/],
])("refuses %j before any call", async (settings, message) => {
  await expect(open(settings, { "broken.mjs": "export default (" })).rejects.toThrow(message);
});

test("other scorings need no evidence", async () => {
  expect(await (await open("scoring: number")).examine("7")).toBeUndefined();
});
