import { expect, test } from "vitest";
import { isPinnedModel } from "./is-pinned-model.ts";
import { resolveModelName } from "./resolve-model-name.ts";

test.each([
  ["claude-haiku-4-5", "anthropic", "claude-haiku-4-5", false],
  ["claude-haiku-4-5-20251001", "anthropic", "claude-haiku-4-5-20251001", true],
  ["claude-opus-4-6", "anthropic", "claude-opus-4-6", true],
  ["claude-sonnet-5", "anthropic", "claude-sonnet-5", true],
  ["claude-3-5-haiku-latest", "anthropic", "claude-3-5-haiku-latest", false],
  ["gpt-5.4-mini", "openai", "gpt-5.4-mini", false],
  ["gpt-5.4-mini-2026-03-17", "openai", "gpt-5.4-mini-2026-03-17", true],
  ["gpt-4-0613", "openai", "gpt-4-0613", true],
  ["opus-4-6", "anthropic", "claude-opus-4-6", true],
  ["gpt-5-4-mini", "openai", "gpt-5.4-mini", false],
  ["o3", "openai", "o3", false],
  ["openai:x", "openai", "x", false],
  ["gemini-3.5-flash-lite", "google", "gemini-3.5-flash-lite", false],
  ["openai-compatible:qwen3:4b", "openai-compatible", "qwen3:4b", false],
])("%s is %s's %s; pinned: %s", (name, provider, model, pinned) => {
  expect(resolveModelName(name)).toEqual({ provider, model });
  expect(isPinnedModel({ provider, model })).toBe(pinned);
});

test.each(["qwen3:4b", "gpt-oss-20b", "olmo-2", "openai:", ""])("%j names no vendor's model", (name) => {
  expect(resolveModelName(name)).toBeNull();
});
