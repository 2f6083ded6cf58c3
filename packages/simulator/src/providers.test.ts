import { openProvider } from "@drift/providers/open-provider";
import { describe, expect, onTestFinished, test } from "vitest";
import { SIMULATED_ACCOUNT } from "./account.ts";
import { startSimulator } from "./start-simulator.ts";

const KEY = "made-up-key-0123456789";
const CAUSES = {
  rate_limit: "rate_limit",
  server_error: "provider",
  quota: "quota",
  bad_key: "auth",
  retired: "retired",
  rejected: "rejected",
  error_in_200: expect.stringMatching(/provider|bad_reply/),
  html: "bad_reply",
  half_json: "bad_reply",
  dropped: "network",
};

describe.each(["anthropic", "openai", "google"])("drift's %s provider", (name) => {
  async function open() {
    const answer = ({ input, choices }) => (input in CAUSES ? { fault: input } : (choices?.[1] ?? input));
    const sim = await startSimulator({ models: { sim: answer }, apiKey: KEY });
    onTestFinished(sim.close);
    const settings = { provider: name, model: "sim", base_url: sim.baseUrl(name), max_tokens: 50 };
    const provider = await openProvider(settings, { apiKey: KEY, timeoutMs: 10_000 });
    onTestFinished(() => provider.close());
    return { sim, provider };
  }

  test("reads each simulated fault as it was meant, and keeps nothing of the account", async () => {
    const { provider } = await open();
    const replies = {};
    for (const input of [...Object.keys(CAUSES), "pick"]) {
      replies[input] = await provider.ask({ input, choices: ["A", "B"] });
    }
    for (const [fault, cause] of Object.entries(CAUSES)) {
      expect([fault, replies[fault].cause]).toEqual([fault, cause]);
    }
    expect(replies.pick).toMatchObject({ outcome: "answered", text: "B", served_model: "sim" });
    const stored = JSON.stringify(replies);
    expect([KEY, ...Object.values(SIMULATED_ACCOUNT)].filter((secret) => stored.includes(secret))).toEqual(
      [],
    );
  });

  test("finds and collects a simulated batch", async () => {
    const { sim, provider } = await open();
    const prompts = new Map([
      ["first", { input: "server_error" }],
      ["second", { input: "two" }],
    ]);
    const id = await provider.batches.submit("label", prompts);
    expect(await provider.batches.collect(id, "label", prompts)).toEqual({ state: "pending" });
    await sim.batches.finish();
    expect(await provider.batches.find("label", prompts, new Date())).toEqual({ id });
    const { replies } = await provider.batches.collect(id, "label", prompts);
    expect(Object.fromEntries(replies)).toMatchObject({
      first: { cause: "provider" },
      second: { text: "two" },
    });
  });
});
