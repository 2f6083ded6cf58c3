import { InputError } from "@drift/input/input-error";
import { type Channel, openChannel } from "./channel.ts";
import type { EmbedderSettings } from "./embed-request.ts";
import type { Connection, Usage } from "./provider.ts";
import { ProviderError } from "./provider-error.ts";

export interface Embedder {
  /** One vector for each text, in order. Usage is null where the server gives none. Throws `ProviderError`. */
  embed(texts: string[]): Promise<{ vectors: number[][]; usage: Usage | null }>;
  close(): Promise<void>;
}

/** Google's limit. OpenAI's is 2,048 texts but 300,000 tokens. */
const TEXTS_PER_REQUEST = 100;

export async function openEmbedder(settings: EmbedderSettings, connection: Connection): Promise<Embedder> {
  if (settings.provider === "anthropic") {
    throw new InputError("Anthropic has no embedding models. Use openai, google or openai-compatible.");
  }
  const channel = openChannel(settings, connection);
  const request = await openRequest(settings, connection, channel);
  return {
    async embed(texts) {
      const vectors: number[][] = [];
      let input: number | null = 0;
      for (let start = 0; start < texts.length; start += TEXTS_PER_REQUEST) {
        const part = texts.slice(start, start + TEXTS_PER_REQUEST);
        const reply = await request(part);
        vectors.push(...checked(reply.vectors, part.length, vectors[0]?.length));
        input = input === null || reply.tokens === null ? null : input + reply.tokens;
      }
      return { vectors, usage: input === null ? null : { input, output: 0 } };
    },
    close: channel.close,
  };
}

async function openRequest(settings: EmbedderSettings, connection: Connection, channel: Channel) {
  return settings.provider === "google"
    ? (await import("./google/google-embeddings.ts")).googleEmbeddings(settings, connection, channel)
    : (await import("./openai/openai-embeddings.ts")).openaiEmbeddings(settings, connection, channel);
}

function checked(vectors: unknown[], count: number, dimensions: number | undefined): number[][] {
  const sound = vectors.filter(
    (vector): vector is number[] => Array.isArray(vector) && vector.every(Number.isFinite),
  );
  const length = dimensions ?? sound[0]?.length;
  if (
    vectors.length === count &&
    sound.length === count &&
    length &&
    sound.every((v) => v.length === length)
  ) {
    return sound;
  }
  throw new ProviderError({ cause: "bad_reply", error: "The reply does not hold one vector for each text." });
}
