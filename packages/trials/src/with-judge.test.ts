import { buildSuite } from "@drift/suite/build-suite";
import { expect, test } from "vitest";
import { withJudge } from "./with-judge.ts";

test("a named judge replaces the suite's", () => {
  const judged = buildSuite("s", [
    { input: "Why?", expected: "So.", scoring: "llm_judge", judge_model: "a" },
  ]);
  expect(withJudge(judged, "b").items[0].options.judge_model).toBe("b");
  expect(() => withJudge(buildSuite("s", [{ input: "How much?", expected: "8" }]), "b")).toThrow(
    "which no case",
  );
});
