import type { Prompt } from "@drift/providers/provider";

export interface ModelPrompt extends Prompt {
  system?: string;
}

export interface ModelAnswer {
  text: string;
  /** `refused` is the vendor's own flag. By default `answered`. */
  outcome?: "answered" | "refused" | "cut_off";
  /** Null or absent when unknown. */
  costUsd?: number | null;
  servedModel?: string | null;
}

/** Anything that answers prompts. Write your own to use another client. It throws on an outage. */
export interface Model {
  /** The model's id. */
  readonly name: string;
  /** Says that this id will always name the same model, where the id itself cannot show it. */
  readonly pinned?: boolean;
  ask(prompt: ModelPrompt): Promise<ModelAnswer>;
}
