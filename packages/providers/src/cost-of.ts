import type { Price, Usage } from "./provider.ts";

/** US$ for one call. Null when the price or the usage is unknown. Cached tokens cost as input unless priced apart. */
export function costOf(usage: Usage | null, price: Price | null): number | null {
  if (price === null) return null;
  if (usage === null || usage.input === null || usage.output === null) {
    return price.input === 0 && price.output === 0 ? 0 : null;
  }
  if (price.long_prompt && usage.input > price.long_prompt.above)
    return costOf(usage, price.long_prompt.price);
  const read = usage.cache_read ?? 0;
  const written = usage.cache_write ?? 0;
  const microdollars =
    Math.max(0, usage.input - read - written) * price.input +
    read * (price.cache_read ?? price.input) +
    written * (price.cache_write ?? price.input) +
    usage.output * price.output;
  return microdollars / 1e6;
}
