import type { JsonObject } from "@drift/input/json";
import type { Price } from "@drift/providers/provider";
import {
  AMOUNT,
  FLAG,
  OBJECT,
  type Rule,
  requireOptions,
  requireValue,
  TEXT,
  wholeNumber,
} from "../option-rules.ts";
import type { Model } from "./model.ts";

export interface HostedModelOptions {
  /** An OpenAI-compatible server, unless the name starts with a provider. */
  baseUrl?: string;
  /** The variable that holds the key. A vendor's usual key goes only to that vendor's own host. */
  apiKeyEnv?: string;
  maxTokens?: number;
  /** The vendor's own request fields, such as `temperature`. */
  params?: JsonObject;
  /** US$ a million tokens, in place of the catalogue's. */
  price?: Price;
  /** Tries of each call, with growing waits. By default 7. */
  maxAttempts?: number;
  pinned?: boolean;
}

const RULES = {
  baseUrl: TEXT,
  apiKeyEnv: ["a variable's name, not the key", (name) => /^[A-Z_][A-Z\d_]*$/.test(String(name))] as Rule,
  maxTokens: wholeNumber(1, 10_000_000),
  params: OBJECT,
  price: [
    "{ input, output }",
    (price) => [Object(price).input, Object(price).output].every(AMOUNT[1]),
  ] as Rule,
  maxAttempts: wholeNumber(1, 100),
  pinned: FLAG,
};

/** A model named as `[provider:]model[@address]`. Its vendor's SDK is loaded by the first call. */
export function hostedModel(name: string, options: HostedModelOptions = {}): Model {
  requireValue("The model's name", name, TEXT);
  requireOptions(options, RULES);
  const asks = new Map<string | undefined, Promise<Model["ask"]>>();
  return {
    // The address may be private, and the name goes into evidence and baselines.
    name: name.replace(/@https?:\/\/.*$/i, ""),
    pinned: options.pinned,
    async ask({ system, ...prompt }) {
      const ask =
        asks.get(system) ??
        import("./connect-model.ts").then(({ connectModel }) => connectModel({ ...options, name, system }));
      asks.set(system, ask);
      return (await ask)(prompt);
    },
  };
}

export const MODEL: Rule = [
  "a model's name, or an object with `name` and `ask`",
  (model) => TEXT[1](model) || (TEXT[1](Object(model).name) && typeof Object(model).ask === "function"),
];

export function toModel(model: string | Model): Model {
  return typeof model === "string" ? hostedModel(model) : model;
}
