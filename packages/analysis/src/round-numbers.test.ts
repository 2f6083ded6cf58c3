import * as fc from "fast-check";
import { expect, test } from "vitest";
import { roundNumbers } from "./round-numbers.ts";

test("rounds fractions to six digits, and leaves whole numbers whole", () => {
  expect(roundNumbers({ rate: 2 / 3, calls: [12_345_678], p: Number.NaN })).toStrictEqual({
    rate: 0.666667,
    calls: [12_345_678],
    p: null,
  });
});

test("gives what the record will give back", async () => {
  await fc.assert(
    fc.property(fc.anything(), (value) => {
      const rounded = roundNumbers({ value });
      expect(rounded).toStrictEqual(JSON.parse(JSON.stringify(rounded)));
    }),
    { seed: 1 },
  );
});
