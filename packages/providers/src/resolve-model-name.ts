import { type ModelSettings, PROVIDER_NAMES, type ProviderName } from "./provider.ts";

/** OpenAI's API does not serve its open-weights gpt-oss models. */
const FAMILIES: [RegExp, ProviderName][] = [
  [/^claude-/, "anthropic"],
  [/^(gpt-(?!oss)|chatgpt-|o\d+(-|$)|ft:|text-embedding-(3|ada)-)/, "openai"],
  [/^gemini-/, "google"],
];

/** Ids as people shorten them, or spell them without a dot. */
const SHORT_NAMES: [RegExp, string][] = [
  [/^(opus|sonnet)-4$/, "claude-$1-4-0"],
  [/^(opus|sonnet|haiku)-(?=\d)/, "claude-$1-"],
  [/^(gpt|gemini)-(\d)-(\d)(?=-|$)/, "$1-$2.$3"],
];

/** Reads `provider:model`, or a model id whose family names its vendor. Null for any other name. */
export function resolveModelName(given: string): Pick<ModelSettings, "provider" | "model"> | null {
  const name = SHORT_NAMES.reduce((text, [short, full]) => text.replace(short, full), given);
  const named = PROVIDER_NAMES.find((provider) => name.startsWith(`${provider}:`));
  const provider = named ?? FAMILIES.find(([family]) => family.test(name))?.[1];
  const model = named ? name.slice(named.length + 1) : name;
  return provider && model ? { provider, model } : null;
}
