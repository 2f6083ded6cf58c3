import Anthropic from "@anthropic-ai/sdk";
import type { JsonObject } from "@drift/input/json";
import type { Channel } from "../channel.ts";
import { choiceSchema } from "../choice-schema.ts";
import { countAt, objectAt, textAt, timeAt, valueAt } from "../json-fields.ts";
import type { Connection, ModelSettings, Prompt, Usage } from "../provider.ts";
import { ProviderError } from "../provider-error.ts";
import { clientOptions, through, withoutVendorVariables } from "../sdk-options.ts";
import { ANTHROPIC_STOPS } from "../stop-reasons.ts";
import { type ListedModel, type Reading, usageOf, type Vendor } from "../vendor.ts";
import { anthropicBatches } from "./anthropic-batches.ts";

export function anthropicVendor(settings: ModelSettings, connection: Connection, channel: Channel): Vendor {
  const client = withoutVendorVariables(
    () => new Anthropic({ ...clientOptions(settings, connection), openTelemetry: false }),
  );
  return {
    body: (prompt) => messageBody(settings, prompt),
    // `messages.create` would refuse a large max_tokens, and warn on the console at every call of a deprecated model.
    send: (body, fetch) => client.post("/v1/messages", { body, ...through(fetch) }).asResponse(),
    read: readMessage,
    listModels: () => listModels(client, channel, settings.model),
    batchApi: anthropicBatches(client, channel),
  };
}

function messageBody({ model, max_tokens, system, params }: ModelSettings, prompt: Prompt): JsonObject {
  const messages = (prompt.history ?? []).map(({ role, text }) => ({ role, content: text }));
  messages.push({ role: "user", content: prompt.input });
  const body: JsonObject = { ...params, model, max_tokens, messages };
  if (system) body.system = system;
  if (prompt.choices) {
    const format = { type: "json_schema", schema: choiceSchema(prompt.choices) };
    body.output_config = { ...objectAt(params, "output_config"), format };
  }
  return body;
}

function readMessage(json: unknown): Reading | null {
  const blocks = valueAt(json, "content");
  if (!Array.isArray(blocks)) return null;
  const stop = textAt(json, "stop_reason");
  return {
    outcome: ANTHROPIC_STOPS.get(stop) ?? null,
    text: blocks.map((block) => (textAt(block, "type") === "text" ? textAt(block, "text") : "")).join(""),
    stop,
    model: textAt(json, "model"),
    usage: readUsage(valueAt(json, "usage")),
  };
}

/** `input_tokens` leaves out what was read from the cache or written to it. */
function readUsage(usage: unknown): Usage | null {
  const fresh = countAt(usage, "input_tokens");
  const cache_read = countAt(usage, "cache_read_input_tokens") ?? 0;
  const cache_write = countAt(usage, "cache_creation_input_tokens") ?? 0;
  return usageOf(fresh === null ? null : fresh + cache_read + cache_write, countAt(usage, "output_tokens"), {
    cache_read,
    cache_write,
    reasoning: countAt(usage, "output_tokens_details", "thinking_tokens"),
  });
}

async function listModels(client: Anthropic, channel: Channel, wanted: string): Promise<ListedModel[]> {
  const models: Anthropic.ModelInfo[] = [];
  await channel.demand(async (fetch) => {
    for await (const model of client.models.list({ limit: 1000 }, through(fetch))) models.push(model);
  });
  if (!models.some(({ id }) => id === wanted)) {
    // The list leaves out aliases, which only a look-up by name resolves.
    try {
      const target = await channel.demand((fetch) => client.models.retrieve(wanted, {}, through(fetch)));
      if (textAt(target, "id")) models.push({ ...target, id: wanted });
    } catch (error) {
      if (!(error instanceof ProviderError && error.status === 404)) throw error;
    }
  }
  return models
    .filter((model) => textAt(model, "id") && model.lifecycle !== "retired")
    .map((model) => ({ id: model.id, ends_at: timeAt(model, "retires_at") }));
}
