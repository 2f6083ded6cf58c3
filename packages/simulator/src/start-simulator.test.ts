import Anthropic from "@anthropic-ai/sdk";
import { everyEntry } from "@drift/providers/google/every-entry";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
import { describe, expect, onTestFinished, test } from "vitest";
import { startSimulator } from "./start-simulator.ts";

const KEY = "made-up-key-123";
const schema = { type: "object", properties: { answer: { type: "string", enum: ["A", "B"] } } };

async function start(models, options = {}) {
  const sim = await startSimulator({ models, ...options });
  onTestFinished(sim.close);
  const anthropic = new Anthropic({ apiKey: KEY, baseURL: sim.baseUrl("anthropic"), maxRetries: 0 });
  const openai = new OpenAI({ apiKey: KEY, baseURL: sim.baseUrl("openai"), maxRetries: 0 });
  const google = new GoogleGenAI({
    apiKey: KEY,
    httpOptions: { baseUrl: sim.baseUrl("google"), apiVersion: "v1beta" },
  });
  return { sim, anthropic, openai, google };
}

const chat = (input) => [
  { role: "user", content: "Hello" },
  { role: "assistant", content: "Hi" },
  { role: "user", content: input },
];

const ASK = {
  async anthropic({ anthropic }, input, { cap = 50, choose, signal } = {}) {
    const output_config = choose && { format: { type: "json_schema", schema } };
    const body = { model: "sim", system: "Be brief.", messages: chat(input), max_tokens: cap, output_config };
    const { content, stop_reason, model, usage } = await anthropic.messages.create(body, { signal });
    const text = content.find(({ type }) => type === "text")?.text;
    return { text, stop: stop_reason, model, tokens: [usage.input_tokens, usage.output_tokens] };
  },
  async openai({ openai }, input, { cap = 50, choose, signal } = {}) {
    const response_format = choose && { type: "json_schema", json_schema: { name: "choice", schema } };
    const messages = [{ role: "system", content: "Be brief." }, ...chat(input)];
    const body = { model: "sim", messages, max_completion_tokens: cap, response_format };
    const { choices, model, usage } = await openai.chat.completions.create(body, { signal });
    const [{ message, finish_reason }] = choices;
    const stop = message.refusal ? "refusal" : finish_reason;
    return { text: message.content, stop, model, tokens: [usage.prompt_tokens, usage.completion_tokens] };
  },
  async google({ google }, input, { cap = 50, choose, signal } = {}) {
    const reply = await google.models.generateContent({
      model: "sim",
      contents: chat(input).map(({ role, content }) => ({
        role: role === "user" ? role : "model",
        parts: [{ text: content }],
      })),
      config: {
        systemInstruction: "Be brief.",
        maxOutputTokens: cap,
        responseJsonSchema: choose && schema,
        abortSignal: signal,
      },
    });
    const { promptTokenCount, candidatesTokenCount = 0, thoughtsTokenCount = 0 } = reply.usageMetadata;
    const tokens = [promptTokenCount, candidatesTokenCount + thoughtsTokenCount];
    return { text: reply.text, stop: reply.candidates[0].finishReason, model: reply.modelVersion, tokens };
  },
};

describe.each([
  ["anthropic", ["end_turn", "max_tokens", "refusal"], 529, 401, /enforced_spend_limit_reached/],
  ["openai", ["stop", "length", "refusal"], 503, 401, /quota/],
  ["google", ["STOP", "MAX_TOKENS", "SAFETY"], 503, 400, /PerDay/],
])("through the %s SDK", (vendor, [done, cutOff, refused], overloaded, badKey, spent) => {
  const ask = ASK[vendor];

  test("a model sees a neutral request, and its reply arrives and is billed", async () => {
    const seen = [];
    const reply = {
      text: "Café",
      servedModel: "sim-2",
      inputTokens: 11,
      outputTokens: 9,
      reasoningTokens: 7,
    };
    const world = await start({ sim: (request) => seen.push(request) && reply });
    expect(await ask(world, "Where?")).toEqual({ text: "Café", stop: done, model: "sim-2", tokens: [11, 9] });
    await ask(world, "Where?");
    await ask(world, "When?");
    expect(seen.map(({ asked }) => asked)).toEqual([0, 1, 0]);
    expect(seen[0]).toMatchObject({ system: "Be brief.", input: "Where?", maxTokens: 50, choices: null });
    expect(seen[0].turns).toEqual([
      { role: "user", text: "Hello" },
      { role: "assistant", text: "Hi" },
    ]);
    expect(world.sim.billed("sim", "Where?")).toEqual({
      calls: 2,
      batchCalls: 0,
      inputTokens: 22,
      outputTokens: 18,
    });
    expect([world.sim.requests(), world.sim.requests("other")]).toEqual([3, 0]);
  });

  test("choices, the token cap and refusals", async () => {
    const world = await start({ sim: ({ choices }) => choices?.[1] ?? "First take 30 and then add 4" });
    expect((await ask(world, "Pick", { choose: true })).text).toBe('{"answer":"B"}');
    expect(await ask(world, "Sum", { cap: 2 })).toMatchObject({ text: "First ta", stop: cutOff });
    world.sim.setModel("sim", () => ({ text: "", stop: "refused" }));
    expect((await ask(world, "Harm")).stop).toBe(refused);
  });

  test("errors come in the vendor's shape and are not billed", async () => {
    const world = await start({ sim: ({ input }) => ({ fault: input, retryAfterSeconds: 7 }) });
    const fail = (fault) => ask(world, fault).catch((error) => error);
    const limited = await fail("rate_limit");
    expect(limited.status).toBe(429);
    expect(limited.headers?.get("retry-after") ?? /"retryDelay":"(\d+)s"/.exec(limited.message)[1]).toBe("7");
    expect((await fail("server_error")).status).toBe(overloaded);
    expect(await fail("quota")).toMatchObject({ status: 429, message: expect.stringMatching(spent) });
    expect(await fail("bad_key")).toMatchObject({ status: badKey, message: expect.stringContaining(KEY) });
    expect((await fail("rejected")).status).toBe(400);
    expect(await fail("half_json")).toBeInstanceOf(SyntaxError);
    expect((await fail("dropped")).message).toMatch(/Connection|fetch failed/);
    world.sim.setModel("sim", null);
    expect((await fail("anything")).status).toBe(404);
    expect([world.sim.requests(), world.sim.billed().calls]).toEqual([8, 0]);
  });

  test("a stalled body lasts until the client gives up", async () => {
    const world = await start({ sim: () => ({ fault: "stalled" }) });
    const signal = AbortSignal.timeout(150);
    await expect(ask(world, "Wait", { signal })).rejects.toThrow();
    expect(signal.aborted).toBe(true);
  });

  test("only the right key is let in", async () => {
    expect((await ask(await start({ sim: () => "In" }, { apiKey: KEY }), "Hi")).text).toBe("In");
    const locked = await start({ sim: () => "In" }, { apiKey: "another" });
    await expect(ask(locked, "Hi")).rejects.toMatchObject({ status: badKey });
  });
});

test("every response says that it is simulated, even those that only look fine", async () => {
  const { sim } = await start({ sim: ({ input }) => (input === "fine" ? input : { fault: input }) });
  const post = async (body, path = "/chat/completions") => {
    const response = await fetch(sim.baseUrl("openai") + path, { method: "POST", body });
    expect(response.headers.get("x-drift-simulated")).toBe("true");
    return [response.status, await response.text()];
  };
  const ask = (input) => post(JSON.stringify({ model: "sim", messages: chat(input) }));
  expect(await ask("fine")).toEqual([200, expect.stringContaining('"content":"fine"')]);
  expect(await ask("html")).toEqual([200, expect.stringMatching(/^<!doctype/)]);
  expect(await ask("error_in_200")).toEqual([200, expect.stringMatching(/^{"error":/)]);
  expect((await post("{"))[0]).toBe(400);
  expect((await post("{}", "/../../nowhere"))[0]).toBe(404);
});

test("random failures repeat with their seed, and change no answer", async () => {
  async function sample(faults) {
    const world = await start({ sim: ({ input, asked }) => `${input} ${asked}` }, { faults });
    const insist = (input) => ASK.openai(world, input).catch(() => insist(input));
    const texts = [];
    for (let call = 0; call < 30; call++) texts.push((await insist(`q${call % 6}`)).text);
    return { texts, requests: world.sim.requests(), billed: world.sim.billed().calls };
  }
  const [calm, rough, again] = await Promise.all(
    [undefined, { rate: 0.4, seed: 1 }, { rate: 0.4, seed: 1 }].map(sample),
  );
  expect(rough).toEqual(again);
  expect(rough).toMatchObject({ texts: calm.texts, billed: 30 });
  expect(rough.requests).toBeGreaterThan(36);
});

test("models are listed with their ends, and are gone after them", async () => {
  let now = new Date("2027-01-01");
  const endsAt = new Date("2027-03-01");
  const models = { sim: { answer: () => "Hi", endsAt }, "sim-new": () => "Hi" };
  const { anthropic, openai, google } = await start(models, { now: () => now });
  const listed = [];
  for await (const model of anthropic.models.list({ limit: 1 })) listed.push([model.id, model.retires_at]);
  for await (const model of openai.models.list()) listed.push([model.id, model.shutdown_date]);
  for await (const model of everyEntry(await google.models.list({ config: { pageSize: 1 } })))
    listed.push(model.name);
  expect(listed).toEqual([
    ["sim", endsAt.toISOString()],
    ["sim-new", null],
    ["sim", "2027-03-01"],
    ["sim-new", null],
    "models/sim",
    "models/sim-new",
  ]);
  const { modelStatus } = await google.models.generateContent({ model: "sim", contents: "Hi" });
  expect(modelStatus.retirementTime).toBe(endsAt.toISOString());
  const statuses = () =>
    Promise.all(
      [
        anthropic.models.retrieve("sim"),
        openai.models.retrieve("sim"),
        google.models.get({ model: "sim" }),
      ].map((reply) =>
        reply.then(
          () => 200,
          ({ status }) => status,
        ),
      ),
    );
  expect(await statuses()).toEqual([200, 200, 200]);
  now = endsAt;
  expect(await statuses()).toEqual([404, 404, 404]);
});

test("embeddings agree between encodings and vendors, and follow shared words", async () => {
  const { openai, google } = await start({ sim: {} });
  const input = ["red fox", "Red hen", "blue whale"];
  const vectors = async (options) =>
    (await openai.embeddings.create({ model: "sim", input, ...options })).data.map(
      ({ embedding }) => embedding,
    );
  const floats = await vectors({ encoding_format: "float" });
  expect(await vectors()).toEqual(floats.map((vector) => vector.map(Math.fround)));
  const { embeddings } = await google.models.embedContent({ model: "sim", contents: input });
  expect(embeddings.map(({ values }) => values)).toEqual(floats);
  const likeness = floats.map((vector) => vector.reduce((sum, value, at) => sum + value * floats[0][at], 0));
  expect(likeness).toEqual([expect.closeTo(1), expect.closeTo(0.5), 0]);
});

test("a real model's name is refused", async () => {
  await expect(startSimulator({ models: { "gpt-5.4-mini": () => "Hi" } })).rejects.toThrow(/real name/);
});
