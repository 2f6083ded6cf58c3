import { type Endpoint, isVendorsOwnHost } from "./base-url.ts";

export interface FoundKey {
  /** Where the key is, or should be. Null when none is needed. */
  variable: string | null;
  key: string | null;
  required: boolean;
}

const USUAL_VARIABLES = {
  anthropic: ["ANTHROPIC_API_KEY"],
  openai: ["OPENAI_API_KEY"],
  google: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  "openai-compatible": [],
};

/** A vendor's usual key goes only to that vendor's own host. Any other host gets the key named for it, or none. */
export function findKey(
  settings: Endpoint,
  apiKeyEnv: string | undefined,
  env: Record<string, string | undefined>,
): FoundKey {
  const usual: string[] = isVendorsOwnHost(settings) ? USUAL_VARIABLES[settings.provider] : [];
  const variables = apiKeyEnv === undefined ? usual : [apiKeyEnv];
  const variable = variables.find((name) => env[name]?.trim()) ?? variables[0];
  if (variable === undefined) return { variable: null, key: null, required: false };
  return { variable, key: env[variable]?.trim() || null, required: true };
}
