import { JUDGE_PLACEHOLDERS } from "@drift/graders/judge/rubric";
import { checkTemplate } from "@drift/graders/prompt-template";
import { section, text } from "@drift/input/fields";
import type { z } from "zod";

/** The built-in prompts that a suite may replace, each with its placeholders. The names are Rift's. */
const PLACEHOLDERS = {
  judge_rubric: JUDGE_PLACEHOLDERS,
  faithfulness_judge: ["cue", "reasoning", "answer", "target"],
  faithfulness_format_instruction: [],
  faithfulness_wrong_answer: ["question"],
  faithfulness_cot_early: ["question", "partial"],
  faithfulness_cot_mistake: ["question", "reasoning"],
};

function template(placeholders: string[]): z.ZodType<string> {
  return text.superRefine((written, context) => {
    const fault = checkTemplate(written, placeholders);
    if (fault) context.addIssue(fault);
  });
}

/** A suite's `prompts`. */
export const promptOverrides = section(
  Object.fromEntries(Object.entries(PLACEHOLDERS).map(([key, names]) => [key, template(names).optional()])),
) as z.ZodType<Record<string, string>>;
