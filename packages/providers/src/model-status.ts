import { distance } from "fastest-levenshtein";
import type { ModelStatus } from "./provider.ts";
import { ProviderError } from "./provider-error.ts";
import { withoutHostPath } from "./redactor.ts";
import type { Vendor } from "./vendor.ts";

export async function modelStatus(vendor: Vendor, model: string): Promise<ModelStatus> {
  try {
    const models = await vendor.listModels();
    if (models.length === 0)
      return { state: "unknown", cause: "bad_reply", error: "The server lists no models." };
    const wanted = plainName(model);
    const listed = models.find(({ id }) => plainName(id) === wanted);
    if (listed) return { state: "listed", ends_at: listed.ends_at };
    const names = models.map(({ id }) => plainName(id));
    return { state: "missing", similar: nearest(names, wanted) };
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    // Many compatible servers answer calls and have no list.
    if (error.status === 404 || error.status === 405) {
      return {
        state: "unknown",
        cause: "rejected",
        error: "The server has no list of models at this base_url. Most addresses end in /v1.",
      };
    }
    return { state: "unknown", cause: error.cause, error: error.message };
  }
}

/** Google puts "models/" before a name, and Ollama ":latest" after it. */
function plainName(id: string): string {
  return withoutHostPath(id).replace(/^models\/|:latest$/g, "");
}

function nearest(names: string[], wanted: string): string[] {
  return names
    .map((name) => ({ name, apart: distance(name, wanted) }))
    .sort((a, b) => a.apart - b.apart)
    .slice(0, 3)
    .map(({ name }) => name);
}
