import type { Price } from "./provider.ts";

/** All three vendors charge half the live price for a request in a batch. */
export function batchPrice({ input, output, cache_read, cache_write, long_prompt }: Price): Price {
  return {
    input: input / 2,
    output: output / 2,
    ...(cache_read !== undefined && { cache_read: cache_read / 2 }),
    ...(cache_write !== undefined && { cache_write: cache_write / 2 }),
    ...(long_prompt && { long_prompt: { above: long_prompt.above, price: batchPrice(long_prompt.price) } }),
  };
}
