import { type Decision, GATE_DECISION } from "@drift/analysis/gate/decision";
import { prospect, USUAL_NOISE } from "@drift/analysis/gate/pass-chance";
import { ruleOn } from "@drift/analysis/gate/rule-on";
import { GATE_SELF_TEST } from "@drift/analysis/gate/self-test";
import type { ArmRun } from "@drift/records/arm-run";
import { openRecords } from "@drift/records/open-records";
import type { Records } from "@drift/records/records";
import { prospectSentence } from "@drift/reports/gate/gate-sentences";
import { askForGate, planGate } from "@drift/trials/gate/ask-for-gate";
import { BaseCheckout } from "@drift/trials/gate/base-checkout";
import { readSides } from "@drift/trials/gate/read-sides";
import { resolveSuite } from "@drift/trials/resolve-suite";
import { describePlan } from "./ask-models.ts";
import { type GateOptions, gateSettings } from "./gate-options.ts";
import { withRunContext } from "./with-run-context.ts";

/** Asks an arm as it is here and as it is at `ref`, decides, and records the decision. */
export async function gateLive(arm: string, ref: string, options: GateOptions): Promise<Decision> {
  const [folder, env, now] = [process.cwd(), process.env, new Date()];
  const base = new BaseCheckout(folder, ref);
  let baseRecords: Records | undefined;
  const licences = (): Records => {
    if (!baseRecords) base.restoreRecords();
    baseRecords ??= openRecords(base.folder);
    return baseRecords;
  };
  try {
    base.restoreFiles();
    // A suite's scorers are also looked for in the current folder, which must not be the candidate's.
    process.chdir(base.folder);
    const { project, baseline, candidate, notes } = await readSides(folder, base, arm, now);
    const { limits, repeats } = gateSettings(project, options);
    const named = await resolveSuite(options.suite, project, env);
    const { hash: suite_hash, items } = named.suite;
    const arms = Object.entries({ baseline, candidate }).map(([id, each]) => ({ ...each, id }));
    const plan = await planGate(project, named, arms, repeats, { env, now });

    return await withRunContext({ ...project, folder }, async (context) => {
      const measured = context.writer.records
        .entries(GATE_SELF_TEST, { arm })
        .findLast((each) => each.suite_hash === suite_hash);
      const noise = measured?.prospect ? measured.prospect.noise * measured.repeats : USUAL_NOISE;
      console.error(
        prospectSentence(prospect(items.length, limits.margin, noise / repeats), Boolean(measured?.prospect)),
      );
      console.error(describePlan(plan));
      const asked = await askForGate(context, plan, licences);
      const decision: Decision = {
        ...ruleOn(...(asked.sides as [ArmRun, ArmRun]), limits, asked.judges),
        ...{ run: asked.run, arm, suite_hash, repeats, base: base.commit },
        ...{ simulated: project.simulated, imported: false, notes: [...notes, ...asked.notes] },
      };
      context.writer.note(GATE_DECISION, decision);
      return decision;
    });
  } finally {
    baseRecords?.close();
    process.chdir(folder);
    base.remove();
  }
}
