import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { createServer as createTlsServer } from "node:tls";
import { contentHash } from "@drift/input/content-hash";
import * as fc from "fast-check";
import undiciTimers from "undici/lib/util/timers.js";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { openProvider } from "./open-provider.ts";
import { PROVIDER_NAMES } from "./provider.ts";

const KEY = "secret/key-0123456789";
const HELLO = { input: "Hello" };

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A provider whose server gives whatever `ask` is told to expect. */
async function scripted(name, settings = {}, apiKey = KEY) {
  const requests = [];
  let next = {};
  const url = await listen(
    createServer(async (request, response) => {
      requests.push({ path: request.url, headers: request.headers, body: JSON.parse(await text(request)) });
      const { status = 200, headers, body } = next;
      response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
    }),
  );
  const base_url = url + (settings.path ?? "");
  const provider = await openProvider(
    { provider: name, model: "m", max_tokens: 64_000, base_url, ...settings },
    { apiKey, timeoutMs: 20_000 },
  );
  onTestFinished(() => provider.close());
  function ask(body, { prompt = HELLO, ...more } = {}) {
    next = { body, ...more };
    return provider.ask(prompt);
  }
  return { ask, requests };
}

const completion = (content, more = {}, choice = {}) => ({
  model: "m",
  choices: [{ message: { content }, finish_reason: "stop", ...choice }],
  ...more,
});
const message = (content, more = {}) => ({ model: "m", content, stop_reason: "end_turn", ...more });
const generated = (parts, finishReason = "STOP") => ({ candidates: [{ content: { parts }, finishReason }] });

describe.each(PROVIDER_NAMES)("%s", (name) => {
  test("no vendor's variable changes a request or prints anything", async () => {
    const clean = await scripted(name, {}, null);
    await clean.ask({});
    const elsewhere = [];
    const trap = await listen(
      createServer((request, response) => response.end(`${elsewhere.push(request.url)}`)),
    );
    const variables = {
      ANTHROPIC: "API_KEY AUTH_TOKEN PROFILE CONFIG_DIR WORKSPACE_ID ORGANIZATION_ID FEDERATION_RULE_ID",
      OPENAI: "API_KEY ADMIN_KEY ORG_ID PROJECT_ID",
      GOOGLE: "API_KEY CLOUD_PROJECT CLOUD_LOCATION GENAI_API_KEY GENAI_ACCESS_TOKEN GENAI_DEBUG",
      GEMINI: "API_KEY",
    };
    for (const [vendor, names] of Object.entries(variables)) {
      for (const variable of names.split(" ")) vi.stubEnv(`${vendor}_${variable}`, "from-env");
      vi.stubEnv(`${vendor}_CUSTOM_HEADERS`, "Authorization: Bearer from-env\nx-extra: from-env");
      vi.stubEnv(`${vendor}_LOG`, "debug");
    }
    for (const prefix of ["ANTHROPIC", "OPENAI", "GOOGLE_GEMINI", "GOOGLE_VERTEX"])
      vi.stubEnv(`${prefix}_BASE_URL`, trap);
    vi.stubEnv("GOOGLE_GENAI_API_VERSION", "v1alpha");
    vi.stubEnv("GOOGLE_GENAI_USE_VERTEXAI", "true");
    vi.stubEnv("GOOGLE_GENAI_USE_ENTERPRISE", "true");
    vi.stubEnv("http_proxy", trap);
    vi.stubEnv("no_proxy", "");
    const spies = ["log", "debug", "info", "warn"].map((method) => vi.spyOn(console, method));
    const tried = await scripted(name, {}, null);
    await tried.ask({});
    const [{ headers, ...request }] = clean.requests;
    expect(tried.requests).toEqual([{ ...request, headers: { ...headers, host: expect.any(String) } }]);
    expect([...elsewhere, ...spies.flatMap((spy) => spy.mock.calls)]).toEqual([]);
    expect(process.env.OPENAI_API_KEY).toBe("from-env");
  });

  test("a redirect is not followed, and stops the arm", async () => {
    const { ask, requests } = await scripted(name);
    const reply = await ask("", { status: 307, headers: { location: "/elsewhere" } });
    expect(reply).toMatchObject({ cause: "wrong_address", error: expect.stringContaining("base_url") });
    expect(requests).toHaveLength(1);
  });

  test("the hash is that of the request that arrived, with params the SDK has never heard of", async () => {
    const { ask, requests } = await scripted(name, { params: { brandNew: { level: 2 } } });
    const { request_hash } = await ask({});
    const [{ path, headers, body }] = requests;
    expect(request_hash).toBe(contentHash({ path, version: headers["anthropic-version"], body }));
    expect(body.generationConfig ?? body).toMatchObject({ brandNew: { level: 2 } });
    expect(headers["x-goog-api-key"] ?? headers.authorization).toContain(KEY);
  });

  test("a prompt with half a surrogate pair is sent", async () => {
    const { ask, requests } = await scripted(name);
    const { request_hash } = await ask({}, { prompt: { input: "cut \ud83d" } });
    expect(request_hash).not.toBeNull();
    expect(JSON.stringify(requests[0].body)).toContain("cut \\ud83d");
  });

  test("any JSON at all gives a reply, and none of it an answer", async () => {
    const { ask } = await scripted(name);
    const field = fc.constantFrom(
      "content",
      "choices",
      "candidates",
      "usage",
      "model",
      "error",
      "message",
      "0",
    );
    const json = fc.anything({ key: field, maxDepth: 3 });
    await fc.assert(
      fc.property(json, async (body) => (await ask(body)).outcome === "failed"),
      { seed: 1, numRuns: 150 },
    );
  });

  test.each([
    { stream: true },
    { max_completion_tokens: 9 },
    { n: 3 },
    { workspace_id: "wrkspc_01" },
    { generationConfig: { maxOutputTokens: 9 } },
  ])("params %j are refused", async (params) => {
    await expect(scripted(name, { params })).rejects.toThrow(/^params cannot set/);
  });
});

test.each([
  ["anthropic", "/v1/", "/v1/messages", { max_tokens: 64_000 }],
  ["openai", "/v1/", "/v1/chat/completions", { max_completion_tokens: 64_000 }],
  ["openai-compatible", "/v1", "/v1/chat/completions", { max_tokens: 64_000 }],
  [
    "google",
    "/v1beta",
    "/v1beta/models/m:generateContent",
    { generationConfig: { maxOutputTokens: 64_000 } },
  ],
])("%s under %s posts to %s with its own name for the cap", async (name, path, posted, body) => {
  const { ask, requests } = await scripted(name, { path });
  await ask({});
  expect(requests).toMatchObject([{ path: posted, body }]);
});

test("Google's params go where its API wants them", async () => {
  const thinkingConfig = { thinkingLevel: "minimal" };
  const params = { thinkingConfig, generationConfig: { seed: 1 }, safetySettings: [] };
  const { ask, requests } = await scripted("google", { params });
  await ask(generated([{ text: "and" }], "CONTINUATION"));
  expect(requests.map(({ body }) => body)).toEqual([
    {
      contents: [{ role: "user", parts: [{ text: "Hello" }] }],
      generationConfig: { thinkingConfig, seed: 1, maxOutputTokens: 64_000 },
      safetySettings: [],
    },
  ]);
});

test.each([
  ["anthropic", message([], { stop_reason: "model_context_window_exceeded" }), "cut_off"],
  ["anthropic", message([], { stop_reason: "schema_enforcement_failed" }), "failed"],
  ["anthropic", message([], { stop_reason: "pause_turn" }), "failed"],
  ["openai", completion(null), "answered"],
  ["openai", completion(null, {}, { message: { refusal: "No." } }), "refused"],
  ["openai", completion(null, {}, { finish_reason: "tool_calls" }), "failed"],
  ["openai-compatible", completion("4", {}, { finish_reason: "eos" }), "answered"],
  ["openai-compatible", completion("4", {}, { finish_reason: "model_length" }), "cut_off"],
  ["openai-compatible", completion("4", {}, { finish_reason: null }), "failed"],
  ["openai-compatible", completion("4", {}, { error: { code: 502 } }), "failed"],
  ["openai-compatible", completion("4", { error: { code: 502 } }), "failed"],
  ["google", { promptFeedback: { blockReason: "OTHER" } }, "refused"],
  ["google", generated([], "RECITATION"), "refused"],
  ["google", generated([], "CONTINUATION"), "cut_off"],
  ["google", generated([{ text: "4" }], "OTHER"), "failed"],
])("%s: %j is %s", async (name, body, outcome) => {
  const { ask } = await scripted(name);
  expect((await ask(body)).outcome).toBe(outcome);
});

test.each([
  ["anthropic", message([], { usage: { input_tokens: 10, cache_read_input_tokens: 90, output_tokens: 30 } })],
  [
    "openai-compatible",
    completion("", {
      usage: {
        prompt_tokens: 100,
        prompt_tokens_details: { cached_tokens: 90 },
        completion_tokens: 5,
        total_tokens: 130,
      },
    }),
  ],
  [
    "google",
    {
      ...generated([]),
      usageMetadata: {
        promptTokenCount: 95,
        toolUsePromptTokenCount: 5,
        cachedContentTokenCount: 90,
        thoughtsTokenCount: 30,
      },
    },
  ],
])("%s's usage counts the cache as input and thinking as output", async (name, body) => {
  const { ask } = await scripted(name);
  expect((await ask(body)).usage).toMatchObject({ input: 100, cache_read: 90, output: 30 });
});

test.each([
  [400, "You have reached your specified workspace API usage limits.", "quota"],
  [400, "Your credit balance is too low to access the Anthropic API.", "quota"],
  [429, "enforced_spend_limit_reached", "quota"],
  [429, "project_spend_limit_exceeded", "quota"],
  [429, { quotaId: "GenerateRequestsPerDayPerProjectPerModel" }, "quota"],
  [429, { quotaId: "GenerateRequestsPerMinutePerProjectPerModel" }, "rate_limit"],
  [429, "Your project has exceeded its monthly spending cap.", "quota"],
  [429, "billing_not_active", "quota"],
  [429, "Request too large for m on tokens per min (TPM): Limit 30000, Requested 40000.", "rejected"],
  [400, "cmek_not_approved", "auth"],
  [400, "inference_geo_required", "auth"],
  [400, "This request must include the anthropic-workspace-id header.", "auth"],
  [400, "FAILED_PRECONDITION", "auth"],
  [404, "Your organization must be verified to use the model m.", "auth"],
  [403, "`inputs` tokens + `max_new_tokens` must be <= 4097", "rejected"],
  [499, "CANCELLED", "timeout"],
  [402, "RESOURCE_EXHAUSTED", "quota"],
  [400, "API_KEY_INVALID", "auth"],
  [403, "Your input was flagged", "rejected"],
  [404, "Unknown request URL", "wrong_address"],
  [400, "model_decommissioned", "retired"],
  [413, "too large", "rejected"],
  [408, "", "timeout"],
  [409, "", "provider"],
  [529, "Overloaded", "provider"],
  [200, "insufficient_quota", "provider"],
])("status %d with %j is %s", async (status, detail, cause) => {
  const { ask } = await scripted("openai");
  expect((await ask({ error: { detail } }, { status })).cause).toBe(cause);
});

test("an error that the vendor marks as worth another try is not the request's fault", async () => {
  const { ask } = await scripted("anthropic");
  const reply = await ask({ error: {} }, { status: 400, headers: { "x-should-retry": "true" } });
  expect(reply.cause).toBe("provider");
});

test("an account that Google has disabled stops the arm, though the status is 200", async () => {
  const { ask } = await scripted("google");
  expect(await ask(generated([], "PUP_LIMITED_DISABLED"))).toMatchObject({
    outcome: "failed",
    cause: "auth",
  });
});

test.each([
  ["on a later page is listed", { data: [{ id: "m" }], has_more: false }, "listed"],
  ["on no page is missing", { data: [{ id: "b" }], has_more: false }, "missing"],
  ["is not missing from a list that breaks off", { data: [{ id: "b" }], has_more: true }, "unknown"],
])("an OpenAI model %s", async (_, second, state) => {
  const first = { data: [{ id: "a" }], has_more: true, last_id: "a" };
  const pages = { "/models": first, "/models?after=a": second };
  const base_url = await listen(
    createServer(({ url }, response) => response.end(JSON.stringify(pages[url]))),
  );
  const provider = await openProvider(
    { provider: "openai", model: "m", max_tokens: 9, base_url },
    { apiKey: KEY, timeoutMs: 20_000 },
  );
  onTestFinished(() => provider.close());
  expect(await provider.modelStatus()).toMatchObject({ state });
});

test("OpenAI's 400 for a cap spent on thinking is a cut-off answer", async () => {
  const { ask } = await scripted("openai");
  const message = "Could not finish the message because max_tokens or model output limit was reached.";
  const reply = await ask({ error: { message } }, { status: 400 });
  expect(reply).toMatchObject({ outcome: "cut_off", text: "", status: 400, usage: null });
  expect(reply).not.toHaveProperty("cause");
});

test.each([
  [{ "retry-after": "1.5" }, 1500],
  [{ "retry-after": "2", "retry-after-ms": "250" }, 250],
  [{ "retry-after": "Tue, 05 Jan 2027 10:00:30 GMT" }, 30_000],
  [{ "retry-after": "Tuesday, 05-Jan-27 10:00:30 GMT" }, 30_000],
  [{ "retry-after": "Tue Jan  5 10:00:30 2027" }, 30_000],
  [{ "retry-after": "Tue, 05 Jan 2027 09:00:00 GMT" }, 0],
  [{ "retry-after": "-1" }, undefined],
  [{ "retry-after": "soon" }, undefined],
])("%j is a wait of %s ms", async (headers, wait) => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  const { ask } = await scripted("openai");
  const reply = await ask(
    {},
    { status: 429, headers: { date: "Tue, 05 Jan 2027 10:00:00 GMT", ...headers } },
  );
  expect(reply.retry_after_ms).toBe(wait);
});

describe("what is stored", () => {
  test("a body with nothing to remove is kept to the byte", async () => {
    const { ask } = await scripted("openai", {}, "ollama");
    const answer = 'ollama, org-Chart2, /home/ada, "signature": and 7c1e5b52-93d4-4f0a-8b6e-2a9d41c7e305';
    const body = JSON.stringify(completion(answer), null, 2);
    const reply = await ask(body, {
      headers: { "x-request-id": "r1", "set-cookie": "a=b", "openai-project": "p" },
    });
    expect(reply).toMatchObject({ text: answer, body });
    expect([reply.headers, reply.redacted]).toEqual([{ "x-request-id": "r1" }, undefined]);
  });

  test("the key is removed wherever a server repeats it", async () => {
    const { ask } = await scripted("openai");
    const headers = { "x-request-id": KEY };
    const replies = [
      await ask(completion(`You sent ${KEY}`), { headers }),
      await ask(`{"error":{"message":"Bad key ${KEY.replace("/", "\\/")}"}}`, { status: 401, headers }),
      await ask(`<a href="?key=${encodeURIComponent(KEY)}">`, { status: 502 }),
      await ask({ error: { message: "Incorrect API key provided: secret/k********6789." } }, { status: 401 }),
    ];
    for (const reply of replies) {
      expect(JSON.stringify(reply)).not.toContain("6789");
      expect(reply.redacted).toEqual(["api_key"]);
    }
  });

  test.each([
    [
      "anthropic",
      message([
        { type: "thinking", thinking: "Hm", signature: "BOUND" },
        { type: "text", text: "4" },
      ]),
    ],
    [
      "anthropic",
      message([
        { type: "redacted_thinking", data: "BOUND" },
        { type: "text", text: "4" },
      ]),
    ],
    [
      "google",
      generated([
        { text: "Hm", thought: true },
        { text: "4", thoughtSignature: "BOUND" },
      ]),
    ],
  ])("%s's thinking is no part of the answer, and loses its signature", async (name, body) => {
    const reply = await (await scripted(name)).ask(body);
    expect(reply).toMatchObject({ text: "4", redacted: ["signature"] });
    expect(reply.body).not.toContain("BOUND");
  });

  test.each([
    ["/home/ada/models/qwen.gguf", "qwen.gguf"],
    ["C:\\Users\\ada\\qwen.gguf", "qwen.gguf"],
    ["ada/models/qwen.gguf", "qwen.gguf"],
    ["/srv/ada/Qwen3-4B/", "Qwen3-4B"],
    ["Qwen/Qwen3-4B", "Qwen/Qwen3-4B"],
  ])("the model %s is stored as %s", async (model, stored) => {
    const { ask } = await scripted("openai-compatible");
    const reply = await ask(completion("4", { model }));
    expect([reply.served_model, JSON.parse(reply.body).model]).toEqual([stored, stored]);
    expect(reply.redacted).toEqual(model === stored ? undefined : ["host_path"]);
    const failure = await ask({ error: { message: `cannot load ${model}` } }, { status: 500 });
    if (!model.startsWith("ada")) expect(JSON.stringify(failure)).not.toMatch(/\bada\b/);
  });

  test("an error is one short line without terminal controls, and its body is cut", async () => {
    const { ask } = await scripted("openai");
    const reply = await ask({ error: { message: `\u001b[2Jone\ntwo ${"a-".repeat(1e6)}` } }, { status: 500 });
    expect(reply.error).toMatch(/^HTTP 500: \[2Jone two [a-]{1,400}$/);
    expect([reply.body.length, reply.redacted]).toEqual([8000, ["overflow"]]);
  });

  test.each([
    ["too large", JSON.stringify(completion("a".repeat(8e6)))],
    [
      "too deep",
      JSON.stringify(completion("4", { signature: 1, x: 0 })).replace(
        /0}$/,
        `${"[".repeat(1e5)}${"]".repeat(1e5)}}`,
      ),
    ],
  ])("a reply that is %s is a failure", async (_, body) => {
    const { ask } = await scripted("openai");
    expect(await ask(body)).toMatchObject({ cause: "bad_reply", body: null });
  });
});

test("a host that is not this machine is reached through HTTPS_PROXY", async () => {
  const tunnels = [];
  const proxy = createServer().on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
  });
  vi.stubEnv("https_proxy", await listen(proxy));
  vi.stubEnv("no_proxy", "");
  const { ask } = await scripted("openai", { base_url: "https://models.invalid/v1" });
  expect(await ask({})).toMatchObject({ cause: "network" });
  expect(tunnels).toEqual(["models.invalid:443"]);
});

test.each(["directly", "through a proxy"])(
  "only HTTP/1.1 is offered to a server reached %s",
  async (route) => {
    const offered = [];
    const server = createTlsServer({ ALPNCallback: ({ protocols }) => void offered.push(protocols) });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const proxy = createServer().on("connect", (_, socket) => {
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      server.emit("connection", socket);
    });
    vi.stubEnv("https_proxy", await listen(proxy));
    vi.stubEnv("no_proxy", "");
    const host = route === "directly" ? `127.0.0.1:${server.address().port}` : "models.invalid";
    const { ask } = await scripted("openai", { base_url: `https://${host}/v1` });
    await ask({});
    expect(offered).toEqual([["http/1.1"]]);
  },
);

test("a call that HTTP_PROXY forwards may take longer than undici's five minutes", async () => {
  const forwarded = [];
  const proxy = createServer((request, response) => {
    forwarded.push(request.url);
    // The first tick starts undici's timers, and the second runs them out.
    undiciTimers.tick(1000);
    undiciTimers.tick(400_000);
    response.end(JSON.stringify(completion("4")));
  });
  vi.stubEnv("http_proxy", await listen(proxy));
  vi.stubEnv("no_proxy", "");
  const { ask } = await scripted("openai", { base_url: "http://models.invalid/v1" });
  expect(await ask({})).toMatchObject({ outcome: "answered", text: "4" });
  expect(forwarded).toEqual(["http://models.invalid/v1/chat/completions"]);
});
