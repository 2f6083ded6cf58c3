import type { Channel } from "../channel.ts";
import type { EmbedderSettings, EmbedRequest } from "../embed-request.ts";
import { countAt } from "../json-fields.ts";
import type { Connection } from "../provider.ts";
import { googleClient } from "./google-client.ts";

export function googleEmbeddings(
  settings: EmbedderSettings,
  connection: Connection,
  channel: Channel,
): EmbedRequest {
  const client = googleClient(settings, connection);
  return (texts) =>
    channel.demand(async (fetch, lastJson) => {
      const { embeddings = [] } = await client.models.embedContent({
        model: settings.model,
        // Given plain strings, the SDK merges them into one input for gemini-embedding-2.
        contents: texts.map((text) => ({ role: "user", parts: [{ text }] })),
        config: { ...settings.params, httpOptions: { fetch } },
      });
      const tokens = countAt(lastJson(), "usageMetadata", "promptTokenCount");
      return { vectors: embeddings.map(({ values }) => values), tokens };
    });
}
