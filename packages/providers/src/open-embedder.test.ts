import { startSimulator } from "@drift/simulator/start-simulator";
import { describe, expect, onTestFinished, test } from "vitest";
import { openEmbedder } from "./open-embedder.ts";

const CONNECTION = { apiKey: null, timeoutMs: 20_000 };

describe.each(["openai", "google", "openai-compatible"])("%s", (provider) => {
  async function open(embed) {
    const model = "sim-embedding";
    const simulator = await startSimulator({ models: { [model]: { embed } } });
    const embedder = await openEmbedder(
      { provider, model, base_url: simulator.baseUrl(provider) },
      CONNECTION,
    );
    onTestFinished(() => Promise.all([embedder.close(), simulator.close()]).then());
    return { simulator, embedder };
  }

  test("gives a vector for each text, in order, over several requests", async () => {
    const { embedder } = await open((text) => [Number(text), 0.5]);
    const numbers = Array.from({ length: 250 }, (_, n) => n);
    const { vectors, usage } = await embedder.embed(numbers.map(String));
    expect(vectors).toEqual(numbers.map((n) => [n, 0.5]));
    if (provider !== "google") expect(usage.input).toBeGreaterThanOrEqual(250);
  });

  test("throws on a failure, and on vectors that cannot be compared", async () => {
    const { embedder, simulator } = await open((text) => [...text].map(() => 1));
    await expect(embedder.embed(["a", "bb"])).rejects.toMatchObject({ cause: "bad_reply" });
    simulator.failNext(/POST/, { fault: "rate_limit", retryAfterSeconds: 2 });
    await expect(embedder.embed(["a"])).rejects.toMatchObject({ cause: "rate_limit", retry_after_ms: 2000 });
  });
});

test("Anthropic is refused, with the alternatives", async () => {
  await expect(openEmbedder({ provider: "anthropic", model: "x" }, CONNECTION)).rejects.toThrow("Use openai");
});
