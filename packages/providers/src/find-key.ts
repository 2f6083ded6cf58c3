import { type Endpoint, isVendorsOwnHost } from "./base-url.ts";
import { readStoredKeys } from "./stored-keys.ts";

export interface FoundKey {
  /** Where the key is, or should be. Null when none is needed. */
  variable: string | null;
  key: string | null;
  required: boolean;
}

export const USUAL_VARIABLES = {
  anthropic: ["ANTHROPIC_API_KEY"],
  openai: ["OPENAI_API_KEY"],
  google: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  "openai-compatible": [],
};

/**
 * The key from the environment, or else from those that `drift setup` stored. A vendor's usual key goes only
 * to that vendor's own host. Any other host gets the key named for it, or none.
 */
export function findKey(
  settings: Endpoint,
  apiKeyEnv: string | undefined,
  env: Record<string, string | undefined>,
): FoundKey {
  const usual: string[] = isVendorsOwnHost(settings) ? USUAL_VARIABLES[settings.provider] : [];
  const variables = apiKeyEnv === undefined ? usual : [apiKeyEnv];
  const [first] = variables;
  if (first === undefined) return { variable: null, key: null, required: false };
  // Somebody else's drift.yaml can name any variable, and a stored key is at hand in every folder.
  const anothers = (name: string) =>
    Object.values(USUAL_VARIABLES).flat().includes(name) && !usual.includes(name);
  const storable = variables.filter((name) => !anothers(name));
  return (
    keyAmong(variables, env) ??
    keyAmong(storable, readStoredKeys(env)) ?? { variable: first, key: null, required: true }
  );
}

function keyAmong(variables: string[], values: Record<string, string | undefined>): FoundKey | null {
  for (const variable of variables) {
    const key = Object.hasOwn(values, variable) && values[variable]?.trim();
    if (key) return { variable, key, required: true };
  }
  return null;
}
