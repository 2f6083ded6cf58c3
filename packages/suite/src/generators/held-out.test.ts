import * as fc from "fast-check";
import { expect, test } from "vitest";
import { buildSuite } from "../build-suite.ts";
import { generateCore } from "./core.ts";
import { expectGradable } from "./fixtures/expect-gradable.ts";
import { generateHeldOut } from "./held-out.ts";

/** Its first draw of one item is a public prompt. */
const UNLUCKY = Buffer.from("fee303f9ebf83b0d03fbe806e207f00783e8f634040003228dc0f9eb95040002", "hex");

test("any seed gives 20 valid, salted items that are not public, half of them hard", async () => {
  const published = new Set(generateCore().map((row) => row.input));
  await fc.assert(
    fc.property(fc.uint8Array({ minLength: 32, maxLength: 32 }), (bytes) => {
      const seed = Buffer.from(bytes).toString("hex");
      const rows = generateHeldOut(seed);
      const { items } = buildSuite("held-out", rows);
      expect(items.filter((item) => item.held_out)).toHaveLength(20);
      expect(items.filter((item) => item.options.difficulty === "hard")).toHaveLength(10);
      expect(new Set(items.map((item) => item.salt)).size).toBe(20);
      expect(items.filter((item) => published.has(item.input))).toEqual([]);
      expect(JSON.stringify(rows).includes(seed)).toBe(false);
      for (const item of items) expectGradable(item);
    }),
    { examples: [[UNLUCKY]], seed: 1, numRuns: Number(process.env.KEY_CHECK_RUNS ?? 40), endOnFailure: true },
  );
});

test("the same seed gives the same items, and every digit of it counts", () => {
  const seed = "0".repeat(64);
  const rows = generateHeldOut(seed);
  expect(generateHeldOut(seed)).toEqual(rows);
  const known = new Set(rows.flatMap((row) => [row.input, row.salt]));
  for (const place of [0, 31, 63]) {
    const others = generateHeldOut([...seed].with(place, "1").join(""));
    expect(others.filter((row) => known.has(row.input) || known.has(row.salt))).toEqual([]);
  }
});
