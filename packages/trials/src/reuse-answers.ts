import { contentHash } from "@drift/input/content-hash";
import { type ArmSettings, MARK, type RunArm } from "@drift/records/run";
import { pairingKey } from "@drift/records/stored-suite";
import type { Writer } from "@drift/records/writer";
import { type ArmPlan, recordedSettings } from "@drift/runner/open-run";

/**
 * The cache: copies into a new trial each item's first answer from the latest earlier trial with the same
 * arm and settings. A repeat must be a new draw, so it fills no later repeat, and no sides that are
 * set up alike, which are repeats of each other.
 */
export async function reuseAnswers(writer: Writer, run: string, plans: ArmPlan[]): Promise<void> {
  const { records } = writer;
  const marked = new Set(records.entries(MARK).map((mark) => mark.run));
  const earlier = records
    .runs("trial")
    .filter((each) => each.run !== run && !marked.has(each.run))
    .reverse();
  const simulated = records.run(run)?.simulated;
  const setups = plans.map(({ arm }) => contentHash(recordedSettings(arm.settings)));
  for (const [place, plan] of plans.entries()) {
    if (setups.filter((setup) => setup === setups[place]).length > 1) continue;
    const key = settingsKey(plan.arm.id, recordedSettings(plan.arm.settings));
    const wanted = new Set(plan.suite.items.map(pairingKey));
    for (const source of earlier.filter((each) => each.simulated === simulated)) {
      const arm = source.arms.find(({ id, settings }) => settings && settingsKey(id, settings) === key);
      if (arm && wanted.size > 0)
        await copyAnswers(writer, { run: source.run, arm }, { run, arm: plan.arm.id }, wanted);
    }
  }
}

/** The record drops a local server's port, so only the arm's id tells two of them apart. */
function settingsKey(id: string, settings: ArmSettings): string {
  return contentHash([settings, settings.base_url?.startsWith("http://localhost") ? id : null]);
}

async function copyAnswers(
  writer: Writer,
  from: { run: string; arm: RunArm },
  to: { run: string; arm: string },
  wanted: Set<string>,
): Promise<void> {
  const keys = new Map(writer.records.suite(from.arm.suite).items.map((item) => [item.id, pairingKey(item)]));
  for (const call of writer.records.calls(from.run, from.arm.id)) {
    // Another model's verdict depends on a judge or a scorer that may have changed since.
    const usable =
      call.repeat === 1 && call.grade !== null && !call.sealed && !call.cached_from && !call.evidence;
    if (!usable || !wanted.delete(keys.get(call.item) ?? "")) continue;
    const costs = { cost_usd: 0, unconfirmed_usd: undefined, cached_cost_usd: call.cost_usd };
    await writer.appendCall({ ...call, ...to, ...costs, cached_from: from.run }, "none");
  }
}
