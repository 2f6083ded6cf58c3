import { readFile } from "node:fs/promises";
import { join } from "node:path";
import Anthropic from "@anthropic-ai/sdk";
import { everyEntry } from "@drift/providers/google/every-entry";
import { tempFolder } from "@drift/testing/temp-folder";
import { GoogleGenAI } from "@google/genai";
import OpenAI, { toFile } from "openai";
import { describe, expect, onTestFinished, test } from "vitest";
import { startSimulator } from "./start-simulator.ts";

const KEYS = ["a", "b", "c"];
const params = (content) => ({ model: "sim", max_tokens: 9, messages: [{ role: "user", content }] });
const toLines = (lines) => lines.map((line) => JSON.stringify(line)).join("\n");
const fromLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function all(pages) {
  const entries = [];
  for await (const entry of await pages) entries.push(entry);
  return entries;
}

/** Each client's `collect` gives null while the batch is pending, and then the texts that were answered. */
function anthropicClient(sim) {
  const { batches } = new Anthropic({ apiKey: "key", baseURL: sim.baseUrl("anthropic"), maxRetries: 0 })
    .messages;
  return {
    submit: async (keys = KEYS) =>
      (await batches.create({ requests: keys.map((key) => ({ custom_id: key, params: params(key) })) })).id,
    list: async () => (await all(batches.list({ limit: 2 }))).map(({ id }) => id),
    async collect(id) {
      if ((await batches.retrieve(id)).processing_status !== "ended") return null;
      const lines = await all(batches.results(id));
      return lines.map(({ custom_id, result }) => [custom_id, result.message?.content[0].text]);
    },
  };
}

function openaiClient(sim) {
  const { batches, files } = new OpenAI({ apiKey: "key", baseURL: sim.baseUrl("openai"), maxRetries: 0 });
  const url = "/v1/chat/completions";
  return {
    async submit() {
      const text = toLines(KEYS.map((key) => ({ custom_id: key, method: "POST", url, body: params(key) })));
      const file = await files.create({
        file: await toFile(Buffer.from(text), "in.jsonl"),
        purpose: "batch",
      });
      return (await batches.create({ input_file_id: file.id, endpoint: url, completion_window: "24h" })).id;
    },
    list: async () => (await all(batches.list({ limit: 2 }))).map(({ id }) => id),
    async collect(id) {
      const { status, output_file_id, error_file_id } = await batches.retrieve(id);
      if (status === "in_progress") return null;
      const read = async (file) => (file ? fromLines(await (await files.content(file)).text()) : []);
      const lines = [...(await read(output_file_id)), ...(await read(error_file_id))];
      return lines.map(({ custom_id, response }) => [custom_id, response?.body.choices?.[0].message.content]);
    },
  };
}

const googleClient = (inline) => (sim) => {
  const { batches, files } = new GoogleGenAI({
    apiKey: "key",
    httpOptions: { baseUrl: sim.baseUrl("google"), apiVersion: "v1beta" },
  });
  const request = (text) => ({ contents: [{ role: "user", parts: [{ text }] }] });
  async function source() {
    if (inline) return KEYS.map((key) => ({ ...request(key), metadata: { key } }));
    const file = new Blob([toLines(KEYS.map((key) => ({ key, request: request(key) })))]);
    return (await files.upload({ file, config: { mimeType: "application/jsonl" } })).name;
  }
  async function download(file) {
    const downloadPath = join(await tempFolder(), "out.jsonl");
    await files.download({ file, downloadPath });
    return fromLines(await readFile(downloadPath, "utf8"));
  }
  return {
    submit: async () => (await batches.create({ model: "sim", src: await source() })).name,
    list: async () =>
      (await all(everyEntry(await batches.list({ config: { pageSize: 2 } })))).map(({ name }) => name),
    async collect(name) {
      const { state, dest } = await batches.get({ name });
      if (state === "JOB_STATE_RUNNING") return null;
      if (!dest) return [];
      const lines = inline ? dest.inlinedResponses : await download(dest.fileName);
      return lines.map((line) => [
        line.key ?? line.metadata.key,
        line.response?.candidates[0].content.parts[0].text,
      ]);
    },
  };
};

async function start(connect, options = {}) {
  const sim = await startSimulator({ models: { sim: ({ input }) => input.toUpperCase() }, ...options });
  onTestFinished(sim.close);
  const client = connect(sim);
  const answers = async (id) => Object.fromEntries((await client.collect(id)).filter(([, text]) => text));
  return { sim, client, answers };
}

describe.each([
  ["Anthropic", anthropicClient, { a: "A" }],
  ["OpenAI", openaiClient, { a: "A" }],
  ["Google inline", googleClient(true), {}],
  ["Google file", googleClient(false), {}],
])("%s batches", (_, connect, keptOnExpiry) => {
  test("wait unbilled, then answer once however often they are read", async () => {
    const { sim, client, answers } = await start(connect);
    const id = await client.submit();
    expect([await client.collect(id), sim.billed().calls]).toEqual([null, 0]);
    await sim.batches.finish();
    await sim.batches.finish();
    await answers(id);
    expect(await answers(id)).toEqual({ a: "A", b: "B", c: "C" });
    expect(sim.billed()).toMatchObject({ calls: 3, batchCalls: 3 });
  });

  test("can partly fail, expire or fail", async () => {
    const { sim, client, answers } = await start(connect);
    const [partly, expired, failed] = [await client.submit(), await client.submit(), await client.submit()];
    await sim.batches.finish({ id: partly, failing: 1 });
    await sim.batches.expire({ id: expired, answered: 1 });
    await sim.batches.fail();
    expect(await client.collect(partly)).toContainEqual(["a", undefined]);
    expect(await answers(partly)).toEqual({ b: "B", c: "C" });
    expect(await answers(expired)).toEqual(keptOnExpiry);
    expect(await answers(failed)).toEqual({});
    expect(sim.billed().calls).toBe(3);
    expect(await client.list()).toEqual([failed, expired, partly]);
  });

  test("can be accepted though the reply is lost", async () => {
    const { sim, client, answers } = await start(connect, { finishBatchesAtOnce: true });
    sim.failNext(/POST .*batch/, { fault: "server_error" });
    await expect(client.submit()).rejects.toThrow();
    expect(await client.list()).toEqual([]);
    sim.failNext(/POST .*batch/, { fault: "dropped", afterwards: true });
    await expect(client.submit()).rejects.toThrow();
    const [id] = await client.list();
    expect(await answers(id)).toEqual({ a: "A", b: "B", c: "C" });
  });
});

test.each([[["a", "a"]], [["a/b"]], [[]]])("a batch with the ids %j is rejected", async (keys) => {
  const { client } = await start(anthropicClient);
  await expect(client.submit(keys)).rejects.toMatchObject({ status: 400 });
});
