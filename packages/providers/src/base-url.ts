import { InputError } from "@drift/input/input-error";
import type { ModelSettings } from "./provider.ts";

export type Endpoint = Pick<ModelSettings, "provider" | "base_url">;

const VENDOR_URLS = {
  anthropic: "https://api.anthropic.com",
  openai: "https://api.openai.com/v1",
  google: "https://generativelanguage.googleapis.com",
  "openai-compatible": undefined,
};

/** These SDKs add the version themselves, and people often copy an address that has it. */
const VERSION_SUFFIX = { anthropic: /\/v1$/, google: /\/v1(beta)?$/ };

export function baseUrl({ provider, base_url }: Endpoint): string {
  const url = base_url ?? VENDOR_URLS[provider];
  if (url === undefined || !URL.canParse(url) || !/^https?:\/\//i.test(url)) {
    throw new InputError(`Provider ${provider} needs a base_url such as http://127.0.0.1:8080/v1.`);
  }
  const bare = url.replace(/\/$/, "");
  return provider === "anthropic" || provider === "google"
    ? bare.replace(VERSION_SUFFIX[provider], "")
    : bare;
}

export function isVendorsOwnHost({ provider, base_url }: Endpoint): boolean {
  const own = VENDOR_URLS[provider];
  if (own === undefined) return false;
  return (
    base_url === undefined || (URL.canParse(base_url) && new URL(base_url).origin === new URL(own).origin)
  );
}

export function isLoopback(url: string): boolean {
  return /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(new URL(url).hostname);
}
