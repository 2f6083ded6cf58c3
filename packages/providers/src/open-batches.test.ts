import { startSimulator } from "@drift/simulator/start-simulator";
import { describe, expect, onTestFinished, test } from "vitest";
import { openProvider } from "./open-provider.ts";

const promptsOf = (...inputs) => new Map(inputs.map((input) => [`item ${input}/é`, { input }]));
const PROMPTS = promptsOf("a", "b", "c");
const outcomes = ({ replies }) => [...replies.values()].map(({ outcome }) => outcome).sort();

describe.each(["anthropic", "openai", "google"])("%s", (name) => {
  async function start(answer = ({ input }) => input.toUpperCase(), settings = {}) {
    const simulator = await startSimulator({ models: { sim: answer } });
    onTestFinished(() => simulator.close());
    async function reopen() {
      const provider = await openProvider(
        { provider: name, model: "sim", base_url: simulator.baseUrl(name), max_tokens: 50, ...settings },
        { apiKey: "secret-key-0123456789", timeoutMs: 20_000 },
      );
      onTestFinished(() => provider.close());
      return provider.batches;
    }
    return { simulator, reopen, batches: await reopen() };
  }

  test("another process collects each answer under its own key", async () => {
    const { simulator, batches, reopen } = await start();
    const id = await batches.submit("first", PROMPTS);
    expect(await batches.collect(id, "first", PROMPTS)).toEqual({ state: "pending" });
    await simulator.batches.finish();
    const { replies } = await (await reopen()).collect(id, "first", promptsOf("c", "a", "b"));
    expect(replies.size).toBe(3);
    for (const [key, { input }] of PROMPTS) {
      expect(replies.get(key)).toMatchObject({ text: input.toUpperCase(), served_model: "sim", usage: {} });
    }
    expect(new Set([...replies.values()].map((reply) => reply.request_hash)).size).toBe(3);
  });

  test("carries the system prompt, the params and the choices", async () => {
    const answer = ({ system, choices, body }) =>
      system === "Be brief." && JSON.stringify(body).includes('"newField":7') ? choices[1] : choices[0];
    const { simulator, batches } = await start(answer, { system: "Be brief.", params: { newField: 7 } });
    const prompts = new Map([["one", { input: "?", choices: ["lost", "kept"] }]]);
    const id = await batches.submit("first", prompts);
    await simulator.batches.finish();
    expect((await batches.collect(id, "first", prompts)).replies.get("one").text).toBe("kept");
  });

  test.each([
    ["finish", { failing: 1 }, ["answered", "answered", "failed"]],
    // Google returns no part of an expired batch.
    ["expire", { answered: 2 }, name === "google" ? [] : ["answered", "answered"]],
    ["expire", { answered: 0 }, []],
    ["fail", {}, ["failed", "failed", "failed"]],
  ])("after %s %j it gives %j", async (ending, options, expected) => {
    const { simulator, batches } = await start();
    const id = await batches.submit("first", PROMPTS);
    await simulator.batches[ending](options);
    expect(outcomes(await batches.collect(id, "first", PROMPTS))).toEqual(expected);
  });

  test("finds a batch whose id was lost, behind a page of others and beside its twin", async () => {
    const { simulator, batches } = await start();
    const since = new Date();
    expect(await batches.find("lost", PROMPTS, since)).toBeNull();
    simulator.failNext(/POST .*(batches|batchGenerateContent)$/, { fault: "dropped", afterwards: true });
    await expect(batches.submit("lost", PROMPTS)).rejects.toMatchObject({ cause: "network" });
    const [{ id }] = simulator.batches.list();
    await batches.submit("twin", PROMPTS);
    for (let n = 0; n < 101; n++) await batches.submit(`other ${n}`, promptsOf("z"));
    const ours = { id: expect.stringContaining(id) };
    expect(await batches.find("lost", PROMPTS, since)).toEqual(name === "anthropic" ? "undecided" : ours);
    await simulator.batches.finish();
    const fastClock = new Date(since.getTime() + 3600_000);
    expect(await batches.find("lost", PROMPTS, fastClock)).toEqual(ours);
    expect(await batches.find("never sent", PROMPTS, since)).toBeNull();
  });

  test.each(["server_error", "error_in_200", "html", "half_json", "dropped"])(
    "%s is never taken to mean that there is no batch, or no result",
    async (fault) => {
      const { simulator, batches } = await start();
      const id = await batches.submit("first", PROMPTS);
      await simulator.batches.finish();
      simulator.failNext(/GET .*batches$/, { fault });
      await expect(batches.find("first", PROMPTS, new Date())).rejects.toMatchObject({
        name: "ProviderError",
      });
      for (const request of [/GET .*batches\//, name === "google" ? /GET / : /GET .*(results|content)$/]) {
        simulator.failNext(request, { fault });
        await expect(batches.collect(id, "first", PROMPTS)).rejects.toMatchObject({ name: "ProviderError" });
      }
      expect(outcomes(await batches.collect(id, "first", PROMPTS))).toHaveLength(3);
    },
  );

  test.skipIf(name === "google")(
    "results that the vendor has deleted are failures, not unsent requests",
    async () => {
      const { simulator, batches } = await start();
      const id = await batches.submit("first", PROMPTS);
      await simulator.batches.finish();
      simulator.failNext(/GET .*(results|content)$/, { fault: "rejected", status: 404 });
      expect(outcomes(await batches.collect(id, "first", PROMPTS))).toEqual(["failed", "failed", "failed"]);
    },
  );

  test.skipIf(name === "google")(
    "an error's line does not make up for an answer that is missing",
    async () => {
      const { simulator, batches } = await start();
      const id = await batches.submit("first", PROMPTS);
      await simulator.batches.finish({ failing: 1 });
      await batches.collect(id, "first", PROMPTS);
      // The file of results is written by now, so only the counts have this one.
      const [{ entries }] = simulator.batches.list();
      entries.push({ ...entries[2], key: "extra" });
      await expect(batches.collect(id, "first", PROMPTS)).rejects.toThrow("did not arrive whole");
    },
  );

  test("a batch that the vendor does not know points to the key", async () => {
    const { batches } = await start();
    const id = name === "google" ? "batches/other" : "other";
    await expect(batches.collect(id, "first", PROMPTS)).rejects.toThrow("workspace or project");
  });

  test("answers that fill a large cap still fit in one download", async () => {
    const { batches } = await start(undefined, { max_tokens: 64_000 });
    const parts = batches.split(promptsOf(...Array(2000).keys()));
    const bytesAnAnswer = 64_000 * 4 * (name === "google" ? 2 : 1);
    expect(Math.max(...parts.map(({ size }) => size)) * bytesAnAnswer).toBeLessThan(400e6);
  });

  test("splits what is over the vendor's limit, and will not submit it whole", async () => {
    const { simulator, batches } = await start();
    const prompts = new Map(Array.from({ length: 100_001 }, (_, n) => [`${n}`, { input: "?" }]));
    const parts = batches.split(prompts);
    expect(parts).toHaveLength({ anthropic: 2, openai: 3, google: 2 }[name]);
    expect(parts.reduce((sum, part) => sum + part.size, 0)).toBe(prompts.size);
    await expect(batches.submit("big", prompts)).rejects.toMatchObject({ cause: "rejected" });
    expect(simulator.batches.list()).toEqual([]);
  });
});
