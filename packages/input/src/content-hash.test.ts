import canonicalize from "canonicalize";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { contentHash, sha256 } from "./content-hash.ts";

test("a hash is that of the reference implementation's canonical JSON", async () => {
  const key = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("2", "10", "__proto__", "toJSON"));
  const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
  const values = [key, finite, fc.boolean(), fc.constantFrom(null, undefined), fc.date()];
  await fc.assert(
    fc.property(fc.anything({ key, values }), (value) => {
      expect(contentHash(value)).toBe(sha256(canonicalize(value) ?? "null"));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("half a surrogate pair is hashed as its escape", () => {
  expect(contentHash({ "\udc00": ["cut \ud83d"] })).toBe(sha256('{"\\udc00":["cut \\ud83d"]}'));
});

test.each([Number.NaN, Number.POSITIVE_INFINITY])("%d is not hashed as null", (value) => {
  expect(() => contentHash([value])).toThrow(`${value} is not allowed`);
});
