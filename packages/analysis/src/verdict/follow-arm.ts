import { judgeArm } from "./judge-arm.ts";
import type { JudgeInput } from "./judge-input.ts";
import type { Judgement, Memory } from "./judgement.ts";
import type { RunMatrix } from "./run-matrix.ts";

/** Judges an arm's runs in order, as the record does. */
export function followArm(
  runs: readonly RunMatrix[],
  panel: Pick<JudgeInput, "arms" | "controlChange" | "knownOnsets">,
): Judgement[] {
  const recall = (id: string): RunMatrix => {
    const run = runs.find((matrix) => matrix.run === id);
    if (!run) throw new Error(`The memory names a run that was never judged: ${id}.`);
    return run;
  };
  let memory: Memory | null = null;
  return runs.map((current) => {
    const judgement = judgeArm({ ...panel, current, memory, recall });
    memory = judgement.memory;
    return judgement;
  });
}
