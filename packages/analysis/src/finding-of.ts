import type { Finding } from "./change.ts";
import type { ArmSummary, Measures, RunSummary } from "./run-summary.ts";

/** A block's own test counts below this q-value. */
const BEYOND_CHANCE = 0.05;

/** What a run found in an arm, in the form that the list of changes keeps. Null unless the arm changed. */
export function findingOf(run: RunSummary, arm: ArmSummary): Finding | null {
  const { finding, measures, compared } = arm;
  if (!finding || !measures || !compared) return null;
  const name = (["accuracy", "answers", "wording"] as const).find((each) => measures[each].state === "fired");
  const leading = name && measures[name];
  return {
    source: "run",
    arm: arm.id,
    run: run.run,
    role: arm.role,
    model: arm.model,
    method: run.method,
    signals: arm.signals,
    direction: finding.direction,
    measure: name ? measureName(name, measures) : null,
    size: leading?.size ?? null,
    served_model: measures.fingerprint.served_model,
    input_tokens: measures.fingerprint.input_tokens,
    last_before: finding.last_before,
    onset: finding.onset,
    gradual: finding.gradual,
    confirmed: finding.confirmed,
    moved: leading?.moved ?? 0,
    items: leading?.items ?? [],
    blocks: blocksOf(arm),
    before: compared.before,
    after: compared.after,
    simulated: run.simulated,
    imported: run.imported,
  };
}

function measureName(name: "accuracy" | "answers" | "wording", measures: Measures): Finding["measure"] {
  return name === "answers" && measures.answers.by === "floor_rule" ? "outcomes" : name;
}

function blocksOf({ blocks }: ArmSummary): Finding["blocks"] {
  return blocks
    .flatMap(({ block, moved, since_previous: test }) => {
      const shift = test && test.q < BEYOND_CHANCE ? test.shift : null;
      return block !== null && (moved > 0 || shift) ? [{ block, moved, shift }] : [];
    })
    .sort((a, b) => b.moved - a.moved);
}
