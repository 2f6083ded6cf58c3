import { expect, test } from "vitest";
import { NO_ESTIMATE } from "./measure.ts";
import { weighMeasures } from "./weigh-measures.ts";

test.each([
  [0, 0.3, "regressed"],
  [0, -0.3, "regressed"],
  [-0.3, 0, "improved"],
  [0.3, 0.1, "improved"],
])("a sure move from %d to %d is %s", (before, after, verdict) => {
  const estimate = () => ({
    ...NO_ESTIMATE,
    items: 50,
    p: 0.001,
    baseline: { value: before },
    candidate: { value: after },
  });
  expect(weighMeasures([{ id: "overconfidence", fault: "rise", rows: [], estimate }], 0.05).verdict).toBe(
    verdict,
  );
});
