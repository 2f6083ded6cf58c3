import { InputError } from "@drift/input/input-error";
import type { Arm, Project } from "@drift/project/project";
import { isPinnedModel } from "@drift/providers/is-pinned-model";
import type { ModelStatus } from "@drift/providers/provider";
import { readIdentities } from "@drift/records/keyring";
import type { Records } from "@drift/records/records";
import { estimateCost } from "@drift/runner/call-cost";
import { connect, readyArm } from "@drift/runner/ready-arm";
import type { ReadyArm, RunContext } from "@drift/runner/task";
import type { Suite } from "@drift/suite/suite";
import { armFailure } from "./arm-failure.ts";
import { canaryReplyTokens, loadCanarySuite } from "./canary-suite.ts";
import { loadMonitorSuite } from "./load-panel.ts";
import { recordedEnd } from "./model-end.ts";

const DAYS_A_MONTH = 365.25 / 12;
const LONGEST_WAIT_SECONDS = 15;

export interface ArmCheckup {
  id: string;
  model: string;
  mode: Arm["settings"]["mode"];
  /** The variable that should hold its key, when that is not set. */
  missing_key: string | null;
  /** What the vendor says of the model. Null when it was not asked, for want of a key. */
  status: ModelStatus | null;
  ends_at: string | null;
  /** It used to answer, and the record shows that it is gone. */
  retired: boolean;
  /** Its role is `snapshot`, though its vendor does not promise that the id is pinned. */
  unpinned: boolean;
  /** Estimates. Null when the price is unknown, or the suite cannot be read. */
  run_usd: number | null;
  canary_month_usd: number | null;
  priced: boolean;
}

/** Everything that can be checked before spending. */
export interface Checkup {
  suite: { name: string; hash: string; items: number; locked: number } | null;
  /** Why a suite cannot be used. */
  suite_errors: string[];
  repeats: number;
  schedule: Project["schedule"];
  budget_usd: number | null;
  arms: ArmCheckup[];
  /** Estimates for the arms that have a price. A `period` is the schedule's month or week, with its canary. */
  cost_usd: { run: number; canary_month: number; period: number; month: number };
}

export async function checkup(
  records: Records,
  project: Project,
  env: RunContext["env"],
  now: Date,
): Promise<Checkup> {
  const { canary, repeats, schedule, budget_usd } = project;
  const suite_errors: string[] = [];
  const orError = (error: unknown): null => {
    if (!(error instanceof InputError)) throw error;
    suite_errors.push(error.message);
    return null;
  };
  const suite = await loadMonitorSuite(project, env).catch(orError);
  const prompts = canary && (await loadCanarySuite(canary, readIdentities(env)).catch(orError));
  const history = new Set(records.runs("monitor").map(({ run }) => run));

  async function checkArm(arm: Arm): Promise<ArmCheckup> {
    const { model, mode, provider } = arm.settings;
    const ready = await readyArm(arm, env, now);
    const live = await readyArm({ ...arm, settings: { ...arm.settings, mode: "live" } }, env, now);
    const status = ready.missingKey ? null : await askAboutModel(ready);
    return {
      id: arm.id,
      model,
      mode,
      missing_key: ready.missingKey,
      status,
      ends_at: (status?.state === "listed" ? status.ends_at : null) ?? recordedEnd(records, arm),
      retired: armFailure(records, arm.id, history)?.retired ?? false,
      unpinned: arm.role === "snapshot" && provider !== "openai-compatible" && !isPinnedModel(arm.settings),
      run_usd: times(suite, ready, repeats),
      canary_month_usd: canary
        ? times(prompts, live, canary.samples * DAYS_A_MONTH, canaryReplyTokens(canary))
        : 0,
      priced: ready.rate !== null,
    };
  }

  const arms = await Promise.all(project.arms.map(checkArm));
  const run = arms.reduce((sum, arm) => sum + (arm.run_usd ?? 0), 0);
  const canary_month = arms.reduce((sum, arm) => sum + (arm.canary_month_usd ?? 0), 0);
  const runsAMonth = schedule.every === "month" ? 1 : DAYS_A_MONTH / 7;
  return {
    suite: suite && {
      name: suite.name,
      hash: suite.hash,
      items: suite.items.length,
      locked: suite.locked.length,
    },
    suite_errors,
    repeats,
    schedule,
    budget_usd,
    arms,
    cost_usd: {
      run,
      canary_month,
      period: run + canary_month / runsAMonth,
      month: run * runsAMonth + canary_month,
    },
  };
}

function times(suite: Suite | null, arm: ReadyArm, repeats: number, replyTokens?: number): number | null {
  const once = suite && estimateCost(suite.items, arm, replyTokens);
  return once === null ? null : once * repeats;
}

async function askAboutModel(arm: ReadyArm): Promise<ModelStatus> {
  const provider = await connect({
    ...arm,
    timeout_seconds: Math.min(arm.timeout_seconds, LONGEST_WAIT_SECONDS),
  });
  try {
    return await provider.modelStatus();
  } finally {
    await provider.close();
  }
}
