import { type ModelSettings, PROVIDER_NAMES, type ProviderName } from "./provider.ts";

/** OpenAI's API does not serve its open-weights gpt-oss models. */
const FAMILIES: [RegExp, ProviderName][] = [
  [/^claude-/, "anthropic"],
  [/^(gpt-(?!oss)|chatgpt-|o\d+(-|$)|ft:|text-embedding-(3|ada)-)/, "openai"],
  [/^gemini-/, "google"],
];

/** Reads `provider:model`, or a model id whose family names its vendor. Null for any other name. */
export function resolveModelName(name: string): Pick<ModelSettings, "provider" | "model"> | null {
  const named = PROVIDER_NAMES.find((provider) => name.startsWith(`${provider}:`));
  const provider = named ?? FAMILIES.find(([family]) => family.test(name))?.[1];
  const model = named ? name.slice(named.length + 1) : name;
  return provider && model ? { provider, model } : null;
}
