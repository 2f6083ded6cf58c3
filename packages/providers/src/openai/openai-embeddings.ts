import type { Channel } from "../channel.ts";
import type { EmbedderSettings, EmbedRequest } from "../embed-request.ts";
import { countAt } from "../json-fields.ts";
import type { Connection } from "../provider.ts";
import { through } from "../sdk-options.ts";
import { openaiClient } from "./openai-client.ts";

export function openaiEmbeddings(
  settings: EmbedderSettings,
  connection: Connection,
  channel: Channel,
): EmbedRequest {
  const client = openaiClient(settings, connection);
  return (input) =>
    channel.demand(async (fetch) => {
      // By default the SDK asks for base64 and decodes whatever comes, which garbles a server's plain numbers.
      const body = { ...settings.params, model: settings.model, input, encoding_format: "float" as const };
      const { data, usage } = await client.embeddings.create(body, through(fetch));
      const vectors = data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
      return { vectors, tokens: countAt(usage, "prompt_tokens") };
    });
}
