import type { ModelSettings } from "./provider.ts";

export type EmbedderSettings = Pick<ModelSettings, "provider" | "model" | "base_url" | "params">;

/** One request to a vendor, whose reply is still to be checked. */
export type EmbedRequest = (texts: string[]) => Promise<{ vectors: unknown[]; tokens: number | null }>;
