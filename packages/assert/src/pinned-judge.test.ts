import { startSimulator } from "@drift/simulator/start-simulator";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { EvidenceLog, EXAMPLE_RUBRIC, fakeModel, hostedModel, pinnedJudge, sample } from "./library.ts";

const judgeOf = (answers, options = {}) =>
  pinnedJudge({ model: fakeModel({ answers }), rubric: EXAMPLE_RUBRIC, ...options });

test("scores are on the user's scale", async () => {
  const judge = judgeOf([{ score: 8 }, { score: 6 }], { scale: [0, 10], passAt: 7 });
  expect(await judge.evaluate("Text", "Summary")).toMatchObject({ score: 8, passed: true });
  expect(await judge.evaluate("Text", "Summary")).toMatchObject({ score: 6, passed: false });
});

test("an unreadable verdict is an outage, never a low score", async () => {
  const judge = judgeOf([{ score: 9 }, "I like it.", { score: 5 }]);
  const found = await sample(() => judge.evaluate("Text", "Summary"), 3);
  expect(found).toMatchObject({ outages: 2, successes: 1, failures: 0 });
});

test("an alias is refused", () => {
  expect(() => pinnedJudge({ model: "gemini-flash-latest", rubric: EXAMPLE_RUBRIC })).toThrow(/latest/);
});

test("a changed rubric is refused until its pin is given, but line endings are no change", () => {
  const evidence = new EvidenceLog(tempFolder());
  const { pin } = judgeOf(["5"], { evidence });
  expect(judgeOf(["5"], { evidence, rubric: `${EXAMPLE_RUBRIC.replaceAll("\n", "\r\n")}\r\n` }).pin).toBe(
    pin,
  );
  const rubric = "Reward short answers.";
  expect(() => judgeOf(["5"], { evidence, rubric })).toThrow("has changed");
  judgeOf(["5"], { evidence, rubric, pin: judgeOf(["5"], { rubric }).pin });
  expect(evidence.read("judge").map(({ data }) => data.replaces)).toEqual([null, pin]);
});

test("the fake model follows its seed", async () => {
  async function texts(seed) {
    const model = fakeModel({ answers: ["a", "b", "c"], seed, outageRate: 0.2 });
    return (await sample(() => model.ask({ input: "?" }), 30)).values.map(({ text }) => text);
  }
  expect(await texts(1)).toEqual(await texts(1));
  expect(await texts(1)).not.toEqual(await texts(2));
});

test("a hosted judge is asked over the wire, and its cost is kept", async () => {
  const reply = { text: '{"score": 4}', inputTokens: 1000, outputTokens: 10 };
  const simulator = await startSimulator({ models: { "sim-judge": () => reply } });
  const options = { baseUrl: simulator.baseUrl("openai"), pinned: true, price: { input: 1, output: 100 } };
  const judge = pinnedJudge({ model: hostedModel("sim-judge", options), rubric: EXAMPLE_RUBRIC });
  const verdict = await judge.evaluate("Text", "Summary").finally(simulator.close);
  expect(verdict).toMatchObject({ passed: true, judgeCostUsd: expect.closeTo(0.002, 6) });
});
