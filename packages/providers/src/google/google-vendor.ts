import type { JsonObject } from "@drift/input/json";
import type { Content } from "@google/genai";
import type { Channel } from "../channel.ts";
import { choiceSchema } from "../choice-schema.ts";
import { countAt, listAt, objectAt, textAt, timeAt, valueAt } from "../json-fields.ts";
import type { Connection, ModelSettings, Prompt, Usage } from "../provider.ts";
import { GOOGLE_STOPS } from "../stop-reasons.ts";
import { type ListedModel, type Reading, usageOf, type Vendor } from "../vendor.ts";
import { everyEntry } from "./every-entry.ts";
import { googleBatches } from "./google-batches.ts";
import { googleClient } from "./google-client.ts";

/** Any other of the `params` belongs in `generationConfig`, as in the SDK's own `config`. */
const TOP_LEVEL =
  /^(safety_?settings|system_?instruction|tools|tool_?config|cached_?content|service_?tier|labels|store)$/i;

export function googleVendor(settings: ModelSettings, connection: Connection, channel: Channel): Vendor {
  const client = googleClient(settings, connection);
  const { model } = settings;
  const fixed = fixedFields(settings);
  // Google gives an end date in its answers, and none in its list.
  let ends_at: string | null = null;
  return {
    body: (prompt) => contentBody(fixed, prompt),
    // The SDK drops any `config` field that it does not know, but sends `extraBody` as it is.
    send: ({ contents, ...extraBody }, fetch) =>
      client.models.generateContent({
        model,
        contents: contents as Content[],
        config: { automaticContinuation: false, httpOptions: { fetch, extraBody } },
      }),
    read(json) {
      ends_at = timeAt(json, "modelStatus", "retirementTime") ?? ends_at;
      return readContent(json);
    },
    listModels: () =>
      channel.demand(async (fetch) => {
        const models: ListedModel[] = [];
        const pager = await client.models.list({ config: { pageSize: 1000, httpOptions: { fetch } } });
        for await (const { name } of everyEntry(pager)) {
          if (name) models.push({ id: name, ends_at });
        }
        return models;
      }),
    batchApi: googleBatches(client, channel, model),
  };
}

function fixedFields({ params, system, max_tokens }: ModelSettings): JsonObject {
  const generationConfig: JsonObject = {
    ...objectAt(params, "generationConfig"),
    maxOutputTokens: max_tokens,
  };
  const fields: JsonObject = { generationConfig };
  for (const [name, value] of Object.entries(params ?? {})) {
    if (name !== "generationConfig") (TOP_LEVEL.test(name) ? fields : generationConfig)[name] = value;
  }
  if (system) fields.systemInstruction = { parts: [{ text: system }] };
  return fields;
}

function contentBody(fixed: JsonObject, { history = [], input, choices }: Prompt): JsonObject {
  const contents = history.map(({ role, text }) => ({
    role: role === "user" ? role : "model",
    parts: [{ text }],
  }));
  contents.push({ role: "user", parts: [{ text: input }] });
  if (!choices) return { contents, ...fixed };
  const format = { responseMimeType: "application/json", responseJsonSchema: choiceSchema(choices) };
  return { contents, ...fixed, generationConfig: { ...objectAt(fixed, "generationConfig"), ...format } };
}

function readContent(json: unknown): Reading | null {
  const candidate = objectAt(json, "candidates", 0);
  const blocked = textAt(json, "promptFeedback", "blockReason");
  if (candidate === null && blocked === null) return null;
  const stop = candidate ? textAt(candidate, "finishReason") : blocked;
  const parts = listAt(candidate, "content", "parts");
  return {
    outcome: candidate ? (GOOGLE_STOPS.get(stop) ?? null) : "refused",
    text: parts.map((part) => (valueAt(part, "thought") ? "" : textAt(part, "text"))).join(""),
    stop,
    model: textAt(json, "modelVersion"),
    usage: readUsage(valueAt(json, "usageMetadata")),
  };
}

/** A count of zero is left out. What tools returned and what the model thought are counted apart. */
function readUsage(usage: unknown): Usage | null {
  const prompt = countAt(usage, "promptTokenCount");
  if (prompt === null) return null;
  const input = prompt + (countAt(usage, "toolUsePromptTokenCount") ?? 0);
  const reasoning = countAt(usage, "thoughtsTokenCount") ?? 0;
  return usageOf(input, (countAt(usage, "candidatesTokenCount") ?? 0) + reasoning, {
    cache_read: countAt(usage, "cachedContentTokenCount"),
    reasoning,
  });
}
