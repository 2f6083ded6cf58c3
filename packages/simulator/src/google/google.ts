import type { ModelHost } from "../model-host.ts";
import { type Content, textOf } from "../read-asking.ts";
import { type Incoming, type Route, type Routed, readJson, type Vendor } from "../vendor.ts";
import { batchRoutes } from "./batch-routes.ts";
import { googleError } from "./error.ts";
import { fileRoutes } from "./file-routes.ts";
import { generatedContent, readContentRequest } from "./generate-content.ts";
import { tokenPage } from "./token-page.ts";

export const google: Vendor = {
  routes(host, queue) {
    const files = new Map<string, string>();
    return [...liveRoutes(host), ...fileRoutes(files), ...batchRoutes(host, queue, files)];
  },
  readKey: ({ headers }) => headers["x-goog-api-key"]?.toString(),
  headers: () => ({ vary: "Origin, X-Origin, Referer", "x-content-type-options": "nosniff" }),
  error: googleError,
};

function liveRoutes(host: ModelHost): Route[] {
  async function generate(request: Incoming, model: string): Promise<Routed> {
    const result = await host.complete(readContentRequest(readJson(request), model), "live");
    return "fault" in result ? result : { body: generatedContent(result, host.find(model)?.endsAt) };
  }

  function embed(request: Incoming, model: string): Routed {
    const { requests } = readJson<{ requests: { content: { parts: Content } }[] }>(request);
    const vectors = host.embed(
      model,
      requests.map(({ content }) => textOf(content.parts)),
    );
    return vectors ? { body: { embeddings: vectors.map((values) => ({ values })) } } : { fault: "retired" };
  }

  function list(request: Incoming): Routed {
    const models = host.names().map((id) => ({ id }));
    return { body: tokenPage(request, "models", models, describe) };
  }

  const get = (_: Incoming, id: string): Routed =>
    host.find(id) ? { body: describe({ id }) } : { fault: "retired" };

  return [
    ["POST", /^\/v1beta\/models\/(.+):generateContent$/, generate],
    ["POST", /^\/v1beta\/models\/(.+):batchEmbedContents$/, embed],
    ["GET", /^\/v1beta\/models$/, list],
    ["GET", /^\/v1beta\/models\/(.+)$/, get],
  ];
}

/** Google gives a model's end with its answers, not here. */
function describe({ id }: { id: string }): object {
  return {
    name: `models/${id}`,
    version: "001",
    displayName: `${id} (simulated)`,
    inputTokenLimit: 1_048_576,
    outputTokenLimit: 65_536,
    supportedGenerationMethods: ["generateContent", "batchGenerateContent", "embedContent"],
  };
}
