import { expect, test } from "vitest";
import { batchPrice } from "./batch-price.ts";
import { costOf } from "./cost-of.ts";
import { findPrice } from "./find-price.ts";

const AT = new Date("2027-01-04");
const priceOf = (provider, model, more = {}, at = AT) => findPrice({ provider, model, ...more }, at);

test.each([
  ["anthropic", "claude-haiku-4-5-20251001", 1, 5],
  ["anthropic", "claude-haiku-4-5", 1, 5],
  ["anthropic", "claude-haiku-5-5", 0.1, 0.5],
  ["openai", "gpt-5.4-mini-2026-03-17", 0.75, 4.5],
  ["openai", "gpt-5.4-mini", 0.75, 4.5],
  ["openai", "gpt-6-luna", 0.1, 0.5],
  ["openai", "text-embedding-3-small", 0.02, 0],
  ["google", "gemini-3.5-flash-lite", 0.3, 2.5],
  ["google", "models/gemini-flash-lite-latest", 0.3, 2.5],
])("%s lists %s at %d and %d", async (provider, model, input, output) => {
  expect(await priceOf(provider, model)).toMatchObject({ input, output });
});

test.each([
  ["anthropic", "claude-haiku-4-5-turbo", {}],
  ["anthropic", "claude-sonnet-5-9", {}],
  ["google", "gemini-3.5-flash-lite-ultra", {}],
  ["openai", "some-model-2026-03-17", {}],
  ["openai", "gpt-5.4-mini", { params: { service_tier: "priority" } }],
  ["anthropic", "claude-haiku-4-5", { params: { cache_control: { type: "ephemeral", ttl: "1h" } } }],
  ["google", "gemini-3.5-flash-lite", { params: { tools: [{ googleSearch: {} }] } }],
  ["openai-compatible", "gpt-5.4-mini", { base_url: "http://127.0.0.1:8080/v1" }],
  ["openai-compatible", "gpt-5.4-mini", { base_url: "https://models.example.org/v1" }],
])("%s %s %j has no known price", async (provider, model, more) => {
  expect(await priceOf(provider, model, more)).toBeNull();
});

test("a compatible host that the catalogue knows has its own prices", async () => {
  expect(
    await priceOf("openai-compatible", "gpt-5.4-mini", { base_url: "https://api.openai.com/v1" }),
  ).toMatchObject({
    input: 0.75,
  });
});

test("the price is that of the day", async () => {
  expect(await priceOf("openai", "gpt-5.6-luna", {}, new Date("2026-07-20"))).toMatchObject({ input: 1 });
  expect(await priceOf("openai", "gpt-5.6-luna")).toMatchObject({ input: 0.2 });
});

test("a long prompt costs the dearer rate", async () => {
  const price = await priceOf("anthropic", "claude-haiku-5-5");
  expect(costOf({ input: 100_000, output: 1000 }, price)).toBeCloseTo(0.0105, 10);
  expect(costOf({ input: 200_000, output: 1000 }, price)).toBeCloseTo(0.1025, 10);
});

test("cached tokens are charged once, at their own rate", () => {
  const usage = { input: 1000, output: 100, cache_read: 600, cache_write: 200, reasoning: 50 };
  expect(costOf(usage, { input: 1, output: 5, cache_read: 0.1, cache_write: 1.25 })).toBeCloseTo(0.00101, 10);
  expect(costOf(usage, { input: 1, output: 5 })).toBeCloseTo(0.0015, 10);
});

test("an unknown cost is null, unless the model is free", () => {
  expect(costOf({ input: 10, output: null }, { input: 1, output: 5 })).toBeNull();
  expect(costOf({ input: 10, output: 10 }, null)).toBeNull();
  expect(costOf(null, { input: 0, output: 0 })).toBe(0);
});

test.each([1000, 200_000])("a batch costs half, at %d tokens of input", async (input) => {
  const price = await priceOf("anthropic", "claude-haiku-5-5");
  const usage = { input, output: 100, cache_read: 600, cache_write: 200 };
  expect(costOf(usage, batchPrice(price))).toBe(costOf(usage, price) / 2);
});
