import type { Evidence } from "@drift/graders/grading";
import type { Json } from "@drift/input/json";
import type { Project } from "@drift/project/project";
import { type Embedder, openEmbedder } from "@drift/providers/open-embedder";
import type { Provider } from "@drift/providers/provider";
import { ProviderError } from "@drift/providers/provider-error";
import type { EvidenceSource } from "@drift/runner/examine/examiner";
import type { RunContext } from "@drift/runner/task";
import { cosineSimilarity } from "@drift/stats/cosine-similarity";
import type { Item } from "@drift/suite/suite";
import { LRUCache } from "lru-cache";
import type { AskScorer, ScoringCalls } from "./scoring-calls.ts";
import { findScoringModel, modelName } from "./scoring-model.ts";

/** A vector, or why there is none. */
type Embed = (text: string, heldOut: boolean) => Promise<number[] | string>;

/** References and repeated answers are embedded once. This many vectors take at most some 100 MB. */
const VECTORS_KEPT = 4000;
const NO_EXCHANGE = { request_hash: null, headers: {}, body: null, served_model: null };

/** `semantic`: the cosine between the embeddings of the answer and of `expected`, with a negative one as 0. */
export async function openEmbedders(
  items: Item[],
  calls: ScoringCalls,
  project: Project | null,
  context: RunContext,
): Promise<EvidenceSource> {
  const models = new Map<Json | undefined, { model: string; embed: Embed; embedder: Embedder }>();
  for (const named of new Set(items.map(({ options }) => options?.embedding_model))) {
    const found = await findScoringModel("embedder", named, project, context);
    calls.require("embedder", found);
    const arm = { ...found, settings: { ...found.settings, max_tokens: 0 } };
    const embedder = await openEmbedder(arm.settings, {
      apiKey: arm.apiKey,
      timeoutMs: arm.timeout_seconds * 1000,
    });
    const embed = remembering(calls.open("embedder", arm, asProvider(embedder)));
    models.set(named, { model: modelName(arm), embed, embedder });
  }
  return {
    async gather({ options, expected, held_out }, answer): Promise<Evidence> {
      const { model, embed } = models.get(options?.embedding_model) as { model: string; embed: Embed };
      const reference = typeof expected === "string" ? expected.trim() : JSON.stringify(expected);
      const [given, wanted] = await Promise.all([embed(answer, held_out), embed(reference, held_out)]);
      const source = { model };
      if (typeof given === "string") return { score: null, detail: given, source };
      if (typeof wanted === "string") return { score: null, detail: wanted, source };
      const cosine = cosineSimilarity(given, wanted);
      return { score: cosine === null ? null : Math.max(0, cosine), source };
    },
    disclosures: [...models.values()].map(
      ({ model }) => `Answers were scored by the likeness of their embeddings to a reference, with ${model}.`,
    ),
    close: async () => void (await Promise.all([...models.values()].map(({ embedder }) => embedder.close()))),
  };
}

/** So that an embedding is retried and budgeted as a reply is. The reply's text is the vector. */
function asProvider(embedder: Embedder): Pick<Provider, "ask"> {
  return {
    async ask({ input }) {
      try {
        const { vectors, usage } = await embedder.embed([input]);
        return {
          ...NO_EXCHANGE,
          status: 200,
          usage,
          outcome: "answered",
          text: JSON.stringify(vectors[0]),
          stop: null,
        };
      } catch (error) {
        if (!(error instanceof ProviderError)) throw error;
        const { status, cause, message, retry_after_ms } = error;
        return {
          ...NO_EXCHANGE,
          status,
          usage: null,
          outcome: "failed",
          cause,
          error: message,
          retry_after_ms,
        };
      }
    },
  };
}

function remembering(ask: AskScorer): Embed {
  const vectors = new LRUCache<string, ReturnType<Embed>>({ max: VECTORS_KEPT });
  const embed: Embed = async (text, heldOut) => {
    const reply = (await ask(text, heldOut))?.reply;
    if (reply && reply.outcome !== "failed") return JSON.parse(reply.text);
    vectors.delete(text);
    return reply ? `The embedder's call failed. ${reply.error}` : "The embedder was not asked.";
  };
  return (text, heldOut) => {
    const vector = vectors.get(text) ?? embed(text, heldOut);
    vectors.set(text, vector);
    return vector;
  };
}
