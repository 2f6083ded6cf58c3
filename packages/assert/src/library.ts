// What `import "model-drift"` gives. Nothing here may load a vendor's SDK, Astro, SQLite or Vitest.
export { InputError } from "@drift/input/input-error";
export { compareStability, type StabilityComparison } from "@drift/probes/stability/compare-stability";
export type { Decision, ScenarioStability } from "@drift/probes/stability/scenario-stability";
export type { Stability } from "@drift/probes/stability/summarise-stability";
export type { Interval } from "@drift/stats/interval";
export { trialsNeeded } from "@drift/stats/trials-needed";
export { wilsonInterval, wilsonLowerBound } from "@drift/stats/wilson-interval";
export { type Baseline, type BaselineOptions, loadBaseline, saveBaseline } from "./baseline.ts";
export { assertCost, type CostOptions, type CostReport, checkCost } from "./checks/cost.ts";
export { assertLatency, checkLatency, type LatencyOptions, type LatencyReport } from "./checks/latency.ts";
export type { LimitResult } from "./checks/limits.ts";
export {
  assertNoRegression,
  checkNoRegression,
  type RegressionOptions,
  type RegressionReport,
} from "./checks/no-regression.ts";
export {
  assertPassRate,
  checkPassRate,
  type PassRateOptions,
  type PassRateReport,
} from "./checks/pass-rate.ts";
export { CheckError, type Report } from "./checks/report.ts";
export {
  assertScoreDistribution,
  checkScoreDistribution,
  type ScoreDistributionOptions,
  type ScoreDistributionReport,
} from "./checks/score-distribution.ts";
export { assertStable, checkStable, type StableOptions, type StableReport } from "./checks/stable.ts";
export type { Draw } from "./draw.ts";
export { type EvidenceEntry, EvidenceLog } from "./evidence/evidence-log.ts";
export type { Verification } from "./evidence/verify-evidence.ts";
export { EXAMPLE_RUBRIC } from "./example-rubric.ts";
export { exportOpik, type OpikOptions } from "./exporters/export-opik.ts";
export { exportOtlp, type OtlpOptions } from "./exporters/export-otlp.ts";
export { OpikError } from "./exporters/opik-client.ts";
export {
  type DecisionCaller,
  measureStability,
  type Scenario,
  type StabilityOptions,
} from "./measure-stability.ts";
export { type FakeModel, type FakeModelOptions, fakeModel } from "./models/fake-model.ts";
export { type HostedModelOptions, hostedModel } from "./models/hosted-model.ts";
export type { Model, ModelAnswer, ModelPrompt } from "./models/model.ts";
export { passK } from "./pass-k.ts";
export {
  type JudgeOptions,
  type JudgeVerdict,
  type PinnedJudge,
  pinnedJudge,
  UnreadableVerdict,
} from "./pinned-judge.ts";
export { type RepeatOptions, repeat } from "./repeat.ts";
export { type CallContext, type Sample, type SampleOptions, sample, sampleOf, sampleOver } from "./sample.ts";
export { type RoundsStability, stabilityOf, stabilityOfAgents } from "./stability-of.ts";
