import * as fc from "fast-check";
import { expect, test } from "vitest";
import { splitSentence } from "./split-sentence.ts";

test("the amounts add up as they are printed", async () => {
  const share = fc.double({ min: 0.01, max: 1, noNaN: true });
  const adds = fc.property(
    share,
    share,
    share,
    share,
    fc.integer({ min: -4, max: 4 }),
    (a, b, c, d, power) => {
      const [baseline, candidate, tokenizer, verbosity] = [a, b, c, -d].map((each) => each * 10 ** power);
      const difference = candidate - baseline;
      const price = difference - tokenizer - verbosity;
      const text = splitSentence({
        baseline,
        candidate,
        difference,
        tokenizer,
        verbosity,
        price,
        tokenizer_ratio: 1,
      });
      const [after, before, whole, x, y, z] = [...text.matchAll(/(−?)US\$([\d,.]*\d)/g)].map(
        ([, minus, digits]) => (minus ? -1 : 1) * Number(digits.replace(/\D/g, "")),
      );
      expect([after - before, x + y + z]).toEqual([whole, whole]);
    },
  );
  await fc.assert(adds, { seed: 1 });
});
