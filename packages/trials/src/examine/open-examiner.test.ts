import { ACCEPTED_RUBRIC } from "@drift/analysis/judges/accepted-rubric";
import { Budget } from "@drift/runner/budget";
import { fairJudge, JUDGE_MODEL, JudgedProject } from "@drift/testing/judged-project";
import { expect, test } from "vitest";

const passes = (trial) => trial.sides[0].answers.calls.map(({ grade }) => grade.passed);

test("a judge grades each answer, and is disclosed and costed apart", async () => {
  const project = await JudgedProject.start();
  const budget = new Budget(1);
  const trial = await project.trial({ budget });
  expect(passes(trial)).toEqual([true, false, true, false, true, false]);
  expect(trial.scoring.disclosures.join()).toContain(`openai:${JUDGE_MODEL}`);
  expect(trial.scoring.disclosures.join()).toContain("is not licensed");
  expect(trial.scoring.cost_usd).toBeGreaterThan(0);
  expect(budget.spent).toBeCloseTo(trial.scoring.cost_usd + trial.sides[0].answers.cost_usd, 10);
});

test("an unreadable verdict is neither pass nor fail, and its text is kept", async () => {
  const judge = (request) => (request.input.includes("essay 1") ? "Hard to say." : fairJudge(request));
  const trial = await (await JudgedProject.start({ items: 2, judge })).trial();
  expect(passes(trial)).toEqual([true, null]);
  expect(trial.sides[0].answers.calls[1].evidence.detail).toBe("Hard to say.");
});

test("a judge with a bad key stops the arms, and fails no answer", async () => {
  const project = await JudgedProject.start({ items: 60, judge: () => ({ fault: "bad_key" }) });
  const trial = await project.trial();
  expect(trial.sides[0].stopped).toMatchObject({
    cause: "auth",
    reason: expect.stringMatching(/^The judge/),
  });
  expect(new Set(passes(trial))).toEqual(new Set([null]));
  expect(project.watched.simulator.requests("sim-writer")).toBeLessThan(30);

  project.watched.simulator.setModel(JUDGE_MODEL, fairJudge);
  const next = await project.trial({ resume: true });
  expect(passes(next).filter((passed) => passed === null).length).toBeLessThanOrEqual(6);
});

test.each([
  [{ model: "sim-judge" }, "is an alias"],
  [{ role: "alias" }, "has the role alias"],
  [{ provider: "openai-compatible" }, "with role: snapshot"],
  [{ api_key_env: "UNSET_KEY" }, "needs a key"],
])("the judge %j is refused before any call", async (settings, message) => {
  const project = await JudgedProject.start();
  project.setJudge(settings);
  await expect(project.trial()).rejects.toThrow(message);
  expect(project.watched.simulator.requests()).toBe(0);
});

test.each([
  { options: { rubric: "It is short." } },
  { threshold: 0.5 },
  { prompts: { judge_rubric: "{question} {target_block} {output}" } },
])("a rubric changed by %j is refused", async (change) => {
  const project = await JudgedProject.start({ items: 1 });
  await project.trial();
  await project.trial();
  expect(project.watched.read((records) => records.entries(ACCEPTED_RUBRIC))).toHaveLength(1);
  project.setSuite(change);
  await expect(project.trial()).rejects.toThrow("drift judge accept");
});

test("an overridden prompt is sent and disclosed", async () => {
  const judge = ({ input }) => `{"score": ${Number(input.startsWith("Be {stern}. Write essay 0."))}}`;
  const project = await JudgedProject.start({ items: 1, judge });
  project.setSuite({ prompts: { judge_rubric: "Be {{stern}}. {question} {target_block} {output}" } });
  const trial = await project.trial();
  expect(passes(trial)).toEqual([true]);
  expect(trial.scoring.disclosures).toContain("The suite overrides the built-in prompt judge_rubric.");
});

test("semantic scores by likeness, and embeds a shared reference once", async () => {
  const project = await JudgedProject.start();
  const cases = [0, 1].map((n) => ({ id: `essay-${n}`, input: `Essay ${n}`, expected: "essay 0 is sound" }));
  project.setSuite({ scoring: "semantic", threshold: 0.9, cases });
  const trial = await project.trial();
  const scores = trial.sides[0].answers.calls.map(({ grade }) => grade.score);
  expect(scores).toEqual([expect.closeTo(1), expect.closeTo(0.5)]);
  expect(passes(trial)).toEqual([true, false]);
  expect(project.watched.simulator.requests("sim-embedder")).toBe(3);
});
