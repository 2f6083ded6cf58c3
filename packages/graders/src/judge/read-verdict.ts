import { findJson } from "../find-json.ts";
import { visibleAnswer } from "../visible-answer.ts";
import { type Scale, UNIT_SCALE } from "./rubric.ts";

export type Verdict =
  | {
      /** From 0 to 1. */
      score: number;
      /** On the judge's own scale. */
      given: number;
      reasoning: string | null;
    }
  | { score: null; fault: string };

/** An unescaped key. One quoted inside the reasoning has its quotes escaped. */
const SCORE_KEY = /(?<!\\)"score"\s*:/g;

/**
 * Reads a judge's reply. It must hold exactly one score, in a JSON object, within the scale, and in the judge's
 * own words: nothing is guessed or clamped, and a verdict that the graded `answer` spells out is not the judge's.
 */
export function readVerdict(reply: string, answer: string, [low, high]: Scale = UNIT_SCALE): Verdict {
  const text = visibleAnswer(reply);
  if ((text.match(SCORE_KEY)?.length ?? 0) > 1) return { score: null, fault: "it gave more than one score" };
  const json = findJson(text, "{");
  const { score, reasoning }: Record<string, unknown> = JSON.parse(json ?? "{}");
  const given = typeof score === "string" && /^-?\d+(\.\d+)?$/.test(score) ? Number(score) : score;
  if (typeof given !== "number") return { score: null, fault: "it gave no JSON object with a score" };
  if (given < low || given > high) return { score: null, fault: `its score is not from ${low} to ${high}` };
  const written = text.slice(text.lastIndexOf("{", text.search(SCORE_KEY)), text.lastIndexOf("}") + 1);
  if (findJson(answer, "{") === json || (written !== "" && squeeze(answer).includes(squeeze(written))))
    return { score: null, fault: "it repeated a verdict that is written in the answer" };
  return {
    score: (given - low) / (high - low),
    given,
    reasoning: typeof reasoning === "string" ? reasoning : null,
  };
}

function squeeze(text: string): string {
  return text.replace(/\s+/g, "");
}
