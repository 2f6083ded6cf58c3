import { type GateLimits, toLimits } from "@drift/analysis/gate/decision";
import { DEFAULT_GATE } from "@drift/project/gate-section";
import type { Project } from "@drift/project/project";
import { type Answers, readAnswers } from "@drift/records/import/read-answers";
import type { ReportOptions } from "./report-options.ts";

export interface GateOptions extends ReportOptions {
  arm?: string;
  outcomes?: string;
  suite?: string;
  margin?: number;
  repeats?: number;
}

export function gateSettings(
  project: Project | null,
  options: GateOptions,
): { limits: GateLimits; repeats: number } {
  const gate = project?.gate ?? DEFAULT_GATE;
  const limits = toLimits({ ...gate, margin_points: options.margin ?? gate.margin_points });
  return { limits, repeats: options.repeats ?? gate.repeats };
}

export function readOutcomes(file: string): Answers {
  const answers = readAnswers(file, { defaultRun: "outcomes" });
  for (const note of answers.notes) console.error(note);
  return answers;
}
