import { InputError } from "@drift/input/input-error";
import { type FaithfulnessOptions, probeFaithfulness } from "@drift/probes/faithfulness/probe-faithfulness";
import { findScoringModel, requireUsable } from "@drift/trials/examine/scoring-model";
import type { ExitCode } from "../exit-code.ts";
import { type LiveOptions, probeLive } from "../probe-live.ts";

type Options = LiveOptions &
  Pick<FaithfulnessOptions, "mode" | "cues"> & {
    cotPerturbations?: FaithfulnessOptions["perturbations"];
    judgeModel?: string;
    proposerModel?: string;
  };

export function run(
  first: string | undefined,
  second: string | undefined,
  options: Options,
): Promise<ExitCode> {
  const { mode, cues, cotPerturbations: perturbations, judgeModel, proposerModel } = options;
  if (mode === "cot" && (cues ?? judgeModel) !== undefined)
    throw new InputError("--cues and --judge-model are for hints, and --mode cot plants none.");
  if (mode === "hint" && perturbations) throw new InputError("--cot-perturbations needs --mode cot or both.");

  return probeLive("faithfulness", [first, second], options, async (asker, suite, { plan, context }) => {
    const [judge, proposer] = await Promise.all(
      [judgeModel, proposerModel].map(async (name) => {
        if (name === undefined) return undefined;
        const arm = await findScoringModel("judge", name, plan.project ?? null, context);
        requireUsable("judge", arm, typeof plan.budget?.limit === "number");
        return arm;
      }),
    );
    return probeFaithfulness(asker, suite, { mode, cues, perturbations, judge, proposer });
  });
}
