import { SIMULATED_ACCOUNT } from "@drift/simulator/account";
import { startSimulator } from "@drift/simulator/start-simulator";
import { describe, expect, onTestFinished, test } from "vitest";
import { openProvider } from "./open-provider.ts";
import { PROVIDER_NAMES } from "./provider.ts";

const KEY = "secret-key-0123456789abcdef";

describe.each(PROVIDER_NAMES)("%s", (name) => {
  async function open(model, { settings = {}, connection = {}, others = {} } = {}) {
    const simulator = await startSimulator({ models: { ...others, sim: model }, apiKey: KEY });
    const provider = await openProvider(
      { provider: name, model: "sim", base_url: simulator.baseUrl(name), max_tokens: 50, ...settings },
      { apiKey: KEY, timeoutMs: 20_000, ...connection },
    );
    onTestFinished(() => Promise.all([provider.close(), simulator.close()]).then());
    return { simulator, provider };
  }

  test("sends the system prompt, the history and the cap, and reads the answer", async () => {
    let seen = null;
    const answer = (request) => {
      seen = request;
      return { text: "Zwölf 🙂", servedModel: "sim-2", inputTokens: 11, outputTokens: 9, reasoningTokens: 4 };
    };
    const { provider } = await open(answer, { settings: { system: "Be brief." } });
    const history = [
      { role: "user", text: "Six?" },
      { role: "assistant", text: "Sechs" },
    ];
    const reply = await provider.ask({ input: "Twelve?", history });
    expect(seen).toMatchObject({ system: "Be brief.", turns: history, input: "Twelve?", maxTokens: 50 });
    expect(reply).toMatchObject({
      outcome: "answered",
      text: "Zwölf 🙂",
      status: 200,
      served_model: "sim-2",
    });
    expect(reply.usage).toEqual({ input: 11, output: 9, reasoning: 4 });
    expect(reply.body).toContain("Zwölf 🙂");
    for (const detail of Object.values(SIMULATED_ACCOUNT))
      expect(JSON.stringify(reply)).not.toContain(detail);
  });

  test.each([
    [{ text: "" }, "answered"],
    [{ text: "First take 30 and", stop: "cut_off" }, "cut_off"],
    [{ text: "", stop: "refused" }, "refused"],
  ])("reads %j as %s, with its usage", async (said, outcome) => {
    const { provider } = await open(() => ({ ...said, inputTokens: 5 }));
    expect(await provider.ask({ input: "?" })).toMatchObject({ outcome, usage: { input: 5 } });
  });

  test("forces a choice, and refuses one that was not offered", async () => {
    const { provider } = await open(({ input, choices }) => (input === "second" ? choices[1] : input));
    const ask = (input) => provider.ask({ input, choices: ["pass", "fail"] });
    expect(await ask("second")).toMatchObject({ outcome: "answered", text: "fail" });
    expect(await ask("Pass")).toMatchObject({ outcome: "answered", text: "pass" });
    expect(await ask("maybe")).toMatchObject({ outcome: "failed", cause: "bad_reply", usage: {} });
  });

  test.each([
    ["rate_limit", "rate_limit"],
    ["server_error", "provider"],
    ["quota", "quota"],
    ["bad_key", "auth"],
    ["retired", "retired"],
    ["rejected", "rejected"],
    ["error_in_200", "provider"],
    ["html", "bad_reply"],
    ["half_json", "bad_reply"],
    ["stalled", "timeout"],
    ["dropped", "network"],
  ])("%s is one failed request with cause %s, which names no key or account", async (fault, cause) => {
    const connection = fault === "stalled" ? { timeoutMs: 1000 } : {};
    const { provider, simulator } = await open(() => ({ fault, retryAfterSeconds: 7 }), { connection });
    const reply = await provider.ask({ input: "?" });
    expect(reply).toMatchObject({
      outcome: "failed",
      cause,
      request_hash: expect.stringMatching(/^\w{64}$/),
    });
    if (fault === "rate_limit") expect(reply.retry_after_ms).toBe(7000);
    expect(simulator.requests()).toBe(1);
    for (const secret of [KEY, ...Object.values(SIMULATED_ACCOUNT)]) {
      expect(JSON.stringify(reply)).not.toContain(secret);
    }
  });

  test("a signal cancels the calls in flight, and later ones are not sent", async () => {
    const controller = new AbortController();
    const { provider, simulator } = await open(() => {
      controller.abort();
      return { fault: "stalled" };
    });
    expect(await provider.ask({ input: "?" }, controller.signal)).toMatchObject({ cause: "network" });
    expect(await provider.ask({ input: "?" }, controller.signal)).toMatchObject({ outcome: "failed" });
    expect(simulator.requests()).toBe(1);
  });

  test("finds the model and its end date in a list of several pages", async () => {
    const others = Object.fromEntries(Array.from({ length: 1100 }, (_, n) => [`other-${n}`, () => ""]));
    const endsAt = new Date("2999-03-01T00:00:00Z");
    const { provider } = await open({ answer: () => "", endsAt }, { others });
    if (name === "google") await provider.ask({ input: "?" });
    expect(await provider.modelStatus()).toEqual({ state: "listed", ends_at: endsAt.toISOString() });
  });

  test("tells a misspelt model from a bad key", async () => {
    const misspelt = await open(() => "", { settings: { model: "sin" } });
    expect(await misspelt.provider.modelStatus()).toEqual({ state: "missing", similar: ["sim"] });
    const locked = await open(() => "", { connection: { apiKey: "wrong-key-0123456789" } });
    const status = await locked.provider.modelStatus();
    expect(status).toMatchObject({ state: "unknown", cause: "auth" });
    expect(status.error).not.toContain("wrong-key");
  });
});
