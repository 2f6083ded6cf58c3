import * as fc from "fast-check";
import { expect, test } from "vitest";
import { tangoInterval, toMoves } from "./tango-interval.ts";

// From SciPy, without the closed form: the trinomial likelihood maximised by minimize_scalar at each
// difference, and the score's roots found by brentq.
test.each([
  [0, 0, 125, -0.029815, 0.029815],
  [2, 4, 420, -0.020054, 0.008769],
  [0, 13, 420, -0.052231, -0.018176],
  [9, 1, 30, 0.07242, 0.456609],
  [86, 150, 1600, -0.058998, -0.021362],
])("%i gains and %i losses in %i pairs", (gains, losses, n, low, high) => {
  expect(tangoInterval({ gains, losses, n })).toMatchObject({
    low: expect.closeTo(low, 5),
    high: expect.closeTo(high, 5),
  });
});

test("it holds its value, is never a point, and is mirrored when the sides change places", async () => {
  const differences = fc.array(fc.constantFrom(-1, -0.2, 0, 0.4, 1), { minLength: 1, maxLength: 60 });
  await fc.assert(
    fc.property(differences, (each) => {
      const { value, low, high } = tangoInterval(toMoves(each));
      expect(value).toBeCloseTo(each.reduce((a, b) => a + b) / each.length, 9);
      expect([-1 <= low, low <= value, value <= high, high <= 1, high - low > 0.03]).not.toContain(false);
      expect(tangoInterval(toMoves(each.map((d) => -d))).low).toBeCloseTo(-high, 6);
    }),
    { seed: 1 },
  );
});
