import { expect, test } from "vitest";
import { findKey } from "./find-key.ts";

const ENV = { OPENAI_API_KEY: "usual\r\n", GOOGLE_API_KEY: "google", GEMINI_API_KEY: "", MINE: "mine" };
const NONE = { variable: null, key: null, required: false };
const USUAL = { variable: "OPENAI_API_KEY", key: "usual", required: true };

test.each([
  ["openai", undefined, undefined, USUAL],
  ["openai", "https://api.openai.com/v1/", undefined, USUAL],
  ["openai", "http://api.openai.com/v1", undefined, NONE],
  ["openai", "https://api.openai.com.example.org/v1", undefined, NONE],
  ["openai", "https://api.openai.com@example.org/v1", undefined, NONE],
  ["openai", "http://127.0.0.1:8080/v1", undefined, NONE],
  ["openai-compatible", "http://127.0.0.1:8080/v1", undefined, NONE],
  ["openai", "http://127.0.0.1:8080/v1", "MINE", { variable: "MINE", key: "mine", required: true }],
  ["openai", undefined, "UNSET", { variable: "UNSET", key: null, required: true }],
  ["anthropic", undefined, undefined, { variable: "ANTHROPIC_API_KEY", key: null, required: true }],
  ["google", undefined, undefined, { variable: "GOOGLE_API_KEY", key: "google", required: true }],
])("%s at %s with api_key_env %s", (provider, base_url, variable, expected) => {
  expect(findKey({ provider, base_url }, variable, ENV)).toEqual(expected);
});
