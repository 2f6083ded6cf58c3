import { readAnswers } from "@drift/records/import/read-answers";
import { sharedData } from "@drift/testing/shared-data";
import { expect, test } from "vitest";
import { selfTest } from "./self-test.ts";

test("real repeats of one model, gated against each other, are never blocked", () => {
  const { armRuns } = readAnswers(sharedData("llm-stability/repeats.csv"), { scoring: ["yes_no", "choice"] });
  const tests = armRuns.map((each) => selfTest(each, 1, { margin: 0.03, cost_rise: 0.5, latency_rise: 0.5 }));
  const counts = tests.map(({ arm, gates, shares }, at) => [
    `${arm} ${armRuns[at].suite.items[0].id.replace(/-\d+$/, "")}`,
    ...["pass", "inconclusive", "block"].map((decision) => Math.round(shares[decision].value * gates)),
  ]);
  expect(counts.sort()).toEqual([
    ["gpt-3.5-turbo logical_deduction", 90, 0, 0],
    ["gpt-4o logical_deduction", 10, 10, 0],
    ["gpt-4o navigate", 2, 18, 0],
  ]);
});
