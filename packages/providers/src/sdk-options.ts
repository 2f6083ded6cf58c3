import { baseUrl, type Endpoint } from "./base-url.ts";
import type { Connection } from "./provider.ts";

export type Fetch = (url: string | URL | Request, init?: RequestInit) => Promise<Response>;

const VENDOR_VARIABLE = /^(ANTHROPIC|OPENAI|GOOGLE|GEMINI)_/i;

/**
 * Builds an SDK client while the vendors' variables are hidden. The constructors read some that no option
 * overrides, such as OPENAI_CUSTOM_HEADERS, which can replace the key.
 */
export function withoutVendorVariables<Client>(build: () => Client): Client {
  const hidden = Object.entries(process.env).filter(([name]) => VENDOR_VARIABLE.test(name));
  for (const [name] of hidden) delete process.env[name];
  try {
    return build();
  } finally {
    for (const [name, value] of hidden) process.env[name] = value;
  }
}

/** No SDK will build a request without some key. */
export function sdkKey({ apiKey }: Connection): string {
  return apiKey ?? "no-key";
}

/** The Anthropic and OpenAI clients take one `fetch` for life; this one hands each request to its own. */
const relay: Fetch = (url, init) => (init as { fetch: Fetch }).fetch(url, init);

/** Request options that send an Anthropic or OpenAI request through `fetch`. */
export function through(fetch: Fetch): { fetchOptions: object } {
  return { fetchOptions: { fetch } };
}

/** The options that the Anthropic and OpenAI clients share. */
export function clientOptions(settings: Endpoint, connection: Connection) {
  return {
    apiKey: sdkKey(connection),
    baseURL: baseUrl(settings),
    maxRetries: 0,
    logLevel: "off" as const,
    // Without `Response`, OpenAI's SDK probes the fetch with a data: URL before an upload.
    fetch: Object.assign(relay, { Response }),
  };
}
