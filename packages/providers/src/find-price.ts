import type { MatchLogic, ModelInfo, ModelPrice, PriceOptions } from "@pydantic/genai-prices";
import { isLoopback } from "./base-url.ts";
import { DATE_SUFFIX } from "./is-pinned-model.ts";
import type { ModelSettings, Price } from "./provider.ts";

type PricedSettings = Pick<ModelSettings, "provider" | "model" | "base_url" | "params">;

/** Request fields that move a call to another price list, unless they hold one of the usual values. */
const SURCHARGE_FIELDS = ["service_tier", "serviceTier", "speed", "inference_geo"];
const USUAL_SERVICE = /^(auto|default|standard|standard_only|global|unspecified)$/i;
/** Searches are charged by the piece, and a cache that lasts an hour costs more to write. */
const CHARGED_APART = /web_search|google_?(search|maps)|"ttl":"1h"/i;

/** The live list price on that day, from the catalogue bundled with genai-prices. Null when unknown. */
export async function findPrice(settings: PricedSettings, at: Date): Promise<Price | null> {
  const seller = sellerOf(settings);
  if (seller === null || hasSurcharge(settings)) return null;
  const { calcPrice } = await import("@pydantic/genai-prices");
  const model = settings.model.toLowerCase().replace(/^models\//, "");
  const found = calcPrice({}, model, { ...seller, timestamp: at });
  if (found === null || !namesExactly(found.model, model)) return null;
  const price = priceAt(found.model_price, 0);
  const above = firstTier(found.model_price);
  const dearer = above === null ? null : priceAt(found.model_price, above);
  return price && dearer && above !== null ? { ...price, long_prompt: { above, price: dearer } } : price;
}

function sellerOf({ provider, base_url }: PricedSettings): PriceOptions | null {
  if (provider !== "openai-compatible") return { providerId: provider };
  return base_url === undefined || isLoopback(base_url) ? null : { providerApiUrl: base_url };
}

function hasSurcharge({ params }: PricedSettings): boolean {
  if (CHARGED_APART.test(JSON.stringify(params ?? {}))) return true;
  return SURCHARGE_FIELDS.some((field) => !USUAL_SERVICE.test(String(params?.[field] ?? "default")));
}

/** The catalogue also matches by prefix, which would give a new model the price of an older namesake. */
function namesExactly(entry: ModelInfo, model: string): boolean {
  const family = (id: string) =>
    id
      .toLowerCase()
      .replace(DATE_SUFFIX, "")
      .replace(/-(latest|00\d)$/, "");
  return family(entry.id) === family(model) || listsName(entry.match, model);
}

function listsName(match: MatchLogic, model: string): boolean {
  if ("or" in match) return match.or.some((option) => listsName(option, model));
  return "equals" in match && match.equals.toLowerCase() === model;
}

function firstTier({ input_mtok }: ModelPrice): number | null {
  return typeof input_mtok === "object" ? (input_mtok.tiers[0]?.start ?? null) : null;
}

function priceAt(prices: ModelPrice, tokens: number): Price | null {
  const rate = (name: string) => {
    const value = prices[`${name}_mtok`];
    if (typeof value !== "object") return value;
    return value.tiers.findLast((tier) => tier.start <= tokens)?.price ?? value.base;
  };
  const [input, output, cache_read, cache_write] = ["input", "output", "cache_read", "cache_write"].map(rate);
  if (input === undefined) return null;
  return {
    input,
    // Embedding models list no output price.
    output: output ?? 0,
    ...(cache_read !== undefined && { cache_read }),
    ...(cache_write !== undefined && { cache_write }),
  };
}
