import { expect, test } from "vitest";
import { weighJudge } from "./weigh-judge.ts";

const answers = (count, label, ...verdicts) => Array.from({ length: count }, () => ({ label, verdicts }));
const erring = (errors) =>
  [true, false].flatMap((label) => [
    ...answers(50 - errors, label, label),
    ...answers(errors, label, !label),
  ]);

test("a licence starts at kappa 0.6", () => {
  expect(weighJudge(erring(10))).toMatchObject({ licensed: true, kappa: { value: 0.6 } });
  expect(weighJudge(erring(11)).licensed).toBe(false);
});

test("later repeats do not repair the first verdict", () => {
  const weighed = weighJudge(
    [true, false].flatMap((label) => answers(20, label, !label, label, label, label, label)),
  );
  expect(weighed).toMatchObject({ licensed: false, self_disagreement: { value: 1 } });
});

test("a judge that is right whenever it speaks is refused if it is often silent", () => {
  const weighed = weighJudge([...erring(0), ...answers(12, false, null)]);
  expect(weighed).toMatchObject({ licensed: false, kappa: { value: 1 }, no_verdict: 12 });
});
