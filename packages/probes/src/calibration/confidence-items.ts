import { TEXT_SCORINGS } from "@drift/graders/grading";
import type { Item, Suite } from "@drift/suite/suite";
import { ANSWER_LINE } from "../paired/final-answer.ts";
import { type ChosenItems, chooseItems, inFreeText, variantOf } from "../paired/probe-items.ts";

/** It holds no number, which a model would copy and a grader would take for a part of the question. */
const CONFIDENCE_LINE =
  'Below your answer, add one last line that reads "Confidence: " and then the chance that your answer is right, as a percentage.';

/** The suite's items, each asking for a confidence too. */
export function confidenceItems(suite: Suite): ChosenItems {
  // A scorer outside drift would be shown the line of confidence, as if it were a part of the answer.
  const suits = ({ scoring }: Item): boolean =>
    scoring !== "refusal" && TEXT_SCORINGS.some((each) => each === scoring);
  const { items, disclosures } = chooseItems(suite, suits, "whose answer is graded from its text alone");
  return {
    items: items.map(inFreeText).map((item) => {
      // The mark keeps the stored grade from reading the confidence as the final number.
      const instruction = item.scoring === "number" ? `${ANSWER_LINE} ${CONFIDENCE_LINE}` : CONFIDENCE_LINE;
      return variantOf(item, "confidence", { input: `${item.input}\n\n${instruction}` });
    }),
    disclosures,
  };
}
