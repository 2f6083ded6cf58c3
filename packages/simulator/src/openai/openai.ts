import { SIMULATED_ACCOUNT } from "../account.ts";
import { countTokens } from "../count-tokens.ts";
import type { ModelHost } from "../model-host.ts";
import { randomId } from "../random-id.ts";
import { bearerKey, type Incoming, type Route, type Routed, readJson, type Vendor } from "../vendor.ts";
import { batchRoutes } from "./batch-routes.ts";
import { chatCompletion, readChatRequest } from "./chat-completion.ts";
import { openaiError } from "./error.ts";
import { fileRoutes } from "./file-routes.ts";

interface EmbeddingRequest {
  model: string;
  input: string | string[];
  encoding_format?: "float" | "base64";
}

export const openai: Vendor = {
  routes(host, queue) {
    const files = new Map<string, string>();
    return [...liveRoutes(host), ...fileRoutes(files, host.now), ...batchRoutes(queue, files)];
  },
  readKey: bearerKey,
  headers: () => ({
    "x-request-id": randomId("req_", 32),
    "openai-organization": SIMULATED_ACCOUNT.openaiOrganization,
    "openai-project": SIMULATED_ACCOUNT.openaiProject,
    "openai-version": "2020-10-01",
    "x-ratelimit-limit-requests": "5000",
    "x-ratelimit-remaining-requests": "4999",
    "set-cookie": `__cf_bm=${SIMULATED_ACCOUNT.cookie}; HttpOnly`,
  }),
  error: openaiError,
};

function liveRoutes(host: ModelHost): Route[] {
  async function complete(request: Incoming): Promise<Routed> {
    const result = await host.complete(readChatRequest(readJson(request)), "live");
    return "fault" in result ? result : { body: chatCompletion(result, host.now()) };
  }

  function embed(request: Incoming): Routed {
    const { model, input, encoding_format } = readJson<EmbeddingRequest>(request);
    const texts = [input].flat();
    if (texts.includes("")) return { fault: "rejected", message: "The input cannot be an empty string." };
    const data = host.embed(model, texts)?.map((vector, index) => ({
      object: "embedding",
      index,
      embedding: encoding_format === "base64" ? toBase64(vector) : vector,
    }));
    if (!data) return { fault: "retired" };
    const tokens = texts.reduce((sum, text) => sum + countTokens(text), 0);
    return { body: { object: "list", data, model, usage: { prompt_tokens: tokens, total_tokens: tokens } } };
  }

  const describe = (id: string) => ({
    id,
    object: "model",
    created: 1_767_225_600,
    owned_by: "simulator",
    shutdown_date: host.find(id)?.endsAt?.toISOString().slice(0, 10) ?? null,
  });

  return [
    ["POST", /^\/v1\/chat\/completions$/, complete],
    ["POST", /^\/v1\/embeddings$/, embed],
    ["GET", /^\/v1\/models$/, () => ({ body: { object: "list", data: host.names().map(describe) } })],
    [
      "GET",
      /^\/v1\/models\/(.+)$/,
      (_, id) => (host.find(id) ? { body: describe(id) } : { fault: "retired" }),
    ],
  ];
}

function toBase64(vector: number[]): string {
  return Buffer.from(Float32Array.from(vector).buffer).toString("base64");
}
