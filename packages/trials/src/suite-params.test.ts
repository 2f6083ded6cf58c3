import { defaultArm } from "@drift/project/arm-defaults";
import { buildSuite } from "@drift/suite/build-suite";
import { expect, test } from "vitest";
import { withSuiteParams } from "./suite-params.ts";

const suiteWith = (...all) =>
  buildSuite(
    "s",
    all.map((model_params, at) => ({ input: `q${at}`, expected: "a", model_params })),
  );
const SUITE = suiteWith({ temperature: 0, top_p: 0.5, max_tokens: 99, thinking_level: "low" });

test.each([
  ["openai", "gpt-4o", { temperature: 0, top_p: 0.5 }, ["thinking_level"]],
  ["openai-compatible", "gpt-5", { temperature: 0, top_p: 0.5 }, ["thinking_level"]],
  ["openai", "gpt-5.5", undefined, ["temperature", "top_p", "thinking_level"]],
  ["anthropic", "claude-haiku-4-5", undefined, ["temperature", "top_p", "thinking_level"]],
  ["google", "gemini-3.5-flash", { temperature: 0, topP: 0.5, thinkingConfig: { thinkingLevel: "LOW" } }, []],
])("model_params for %s's %s", (provider, model, params, dropped) => {
  const applied = withSuiteParams(defaultArm("a", { provider, model }), SUITE);
  expect(applied.arm.settings).toEqual({ provider, model, mode: "live", max_tokens: 99, params });
  expect(applied.dropped).toEqual(dropped);
});

test("the arm's own settings win", () => {
  const arm = defaultArm("a", {
    provider: "openai",
    model: "gpt-4o",
    max_tokens: 7,
    params: { temperature: 1 },
  });
  expect(withSuiteParams(arm, SUITE).arm.settings).toMatchObject({
    max_tokens: 7,
    params: { temperature: 1 },
  });
});

test.each([
  [[{ temperature: 0 }, { temperature: 1 }], "different model_params"],
  [[{ max_tokens: "many" }], "whole number"],
  [[{ n: 2 }], 'model_params cannot set "n"'],
])("%j is refused", (all, message) => {
  const arm = defaultArm("a", { provider: "openai", model: "gpt-4o" });
  expect(() => withSuiteParams(arm, suiteWith(...all))).toThrow(message);
});
