import type { JsonObject } from "@drift/input/json";
import type OpenAI from "openai";
import type { Channel } from "../channel.ts";
import { choiceSchema } from "../choice-schema.ts";
import { countAt, listAt, objectAt, textAt, timeAt, valueAt } from "../json-fields.ts";
import type { Connection, ModelSettings, Prompt, Usage } from "../provider.ts";
import { through } from "../sdk-options.ts";
import { OPENAI_STOPS } from "../stop-reasons.ts";
import { type ListedModel, type Reading, usageOf, type Vendor } from "../vendor.ts";
import { openaiBatches } from "./openai-batches.ts";
import { openaiClient } from "./openai-client.ts";

/** Serves OpenAI itself and every compatible server. */
export function openaiVendor(settings: ModelSettings, connection: Connection, channel: Channel): Vendor {
  const client = openaiClient(settings, connection);
  return {
    body: (prompt) => completionBody(settings, prompt),
    send: (body, fetch) =>
      client.chat.completions
        .create(body as unknown as OpenAI.ChatCompletionCreateParamsNonStreaming, through(fetch))
        .asResponse(),
    read: readCompletion,
    listModels: () =>
      channel.demand(async (fetch, lastJson) => {
        const entries: unknown[] = [];
        const first = await client.models.list({}, through(fetch));
        for await (const _page of first.iterPages()) {
          const json = lastJson();
          entries.push(...(Array.isArray(json) ? json : listAt(json, "data")));
        }
        if (valueAt(lastJson(), "has_more") === true) throw new Error("the list of models breaks off");
        return readModels(entries, settings.model);
      }),
    batchApi: settings.provider === "openai" ? openaiBatches(client, channel) : null,
  };
}

function completionBody({ provider, model, max_tokens, system, params }: ModelSettings, prompt: Prompt) {
  const messages = system ? [{ role: "system", content: system }] : [];
  for (const { role, text } of prompt.history ?? []) messages.push({ role, content: text });
  messages.push({ role: "user", content: prompt.input });
  const body: JsonObject = { ...params, model, messages };
  // OpenAI's reasoning models refuse the old name, and Ollama ignores the new one.
  body[provider === "openai" ? "max_completion_tokens" : "max_tokens"] = max_tokens;
  if (prompt.choices) {
    const json_schema = { name: "choice", strict: true, schema: choiceSchema(prompt.choices) };
    body.response_format = { type: "json_schema", json_schema };
  }
  return body;
}

function readCompletion(json: unknown): Reading | null {
  const choice = valueAt(json, "choices", 0);
  const stop = textAt(choice, "finish_reason");
  const message = objectAt(choice, "message");
  const refusal = textAt(message, "refusal");
  const text = refusal || readContent(message?.content);
  if (text === null || (message === null && stop !== "content_filter")) return null;
  const outcome = refusal ? "refused" : (OPENAI_STOPS.get(stop) ?? null);
  return {
    // OpenRouter reports a failure part-way through an answer on the choice.
    outcome: valueAt(choice, "error") ? null : outcome,
    text,
    stop,
    model: textAt(json, "model"),
    fingerprint: textAt(json, "system_fingerprint"),
    usage: readUsage(valueAt(json, "usage")),
  };
}

/** Some servers give a list of parts, with the thinking among them. */
function readContent(content: unknown): string | null {
  if (!Array.isArray(content)) return textAt(content ?? "");
  return content.map((part) => (textAt(part, "type") === "text" ? textAt(part, "text") : "")).join("");
}

function readUsage(usage: unknown): Usage | null {
  const input = countAt(usage, "prompt_tokens");
  const completion = countAt(usage, "completion_tokens");
  const total = countAt(usage, "total_tokens");
  // Some compatible servers count thinking in the total alone.
  const output =
    input === null || total === null || completion === null
      ? completion
      : Math.max(completion, total - input);
  return usageOf(input, output, {
    cache_read: countAt(usage, "prompt_tokens_details", "cached_tokens"),
    cache_write: countAt(usage, "prompt_tokens_details", "cache_write_tokens"),
    reasoning: countAt(usage, "completion_tokens_details", "reasoning_tokens"),
  });
}

function readModels(entries: unknown[], wanted: string): ListedModel[] {
  // llama.cpp answers with its one model, whatever name it is asked for.
  if (entries.length === 1 && textAt(entries, 0, "owned_by") === "llamacpp")
    return [{ id: wanted, ends_at: null }];
  return entries.flatMap((entry) => {
    const id = textAt(entry, "id");
    return id === null ? [] : [{ id, ends_at: timeAt(entry, "shutdown_date") }];
  });
}
