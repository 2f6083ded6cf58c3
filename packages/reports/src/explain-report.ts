import type { Answer, ExplainedItem, Explanation } from "@drift/analysis/explain-change";
import { type Block, heading, quote, sentence } from "./block.ts";
import { changeSection } from "./changes-report.ts";
import { count, counted } from "./format-number.ts";
import { provenanceSentence } from "./sentences/provenance-sentence.ts";

const MOST_ANSWERS = 3;
const LONGEST_TEXT = 600;

export function explainReport({ change, items, moved, listed, publish }: Explanation): Block[] {
  const shortened = items.some(
    ({ input, before, after }) =>
      [input, ...[...before, ...after].map(({ text }) => text)].some(
        (text) => (text?.length ?? 0) > LONGEST_TEXT,
      ) || Math.max(before.length, after.length) > MOST_ANSWERS,
  );
  return [
    ...changeSection(change, provenanceSentence(change)),
    ...items.flatMap(itemSection),
    sentence(
      items.length === 0 ? "No single item is behind this change." : null,
      items.length > 0 && moved > items.length
        ? `Shown: ${count(items.length)} of the ${count(moved)} items behind it, those that moved furthest first.`
        : null,
      listed > items.length ? `--limit shows up to ${count(listed)}.` : null,
      items.length > 0 && moved > listed ? "`drift export` gives them all." : null,
      shortened ? "--json gives every answer in full." : null,
      items.length > 0 && !publish
        ? "These prompts and answers are private: they never reach the site or a feed."
        : null,
    ),
  ];
}

function itemSection({ id, block, input, expected, before, after }: ExplainedItem): Block[] {
  const key = typeof expected === "string" ? expected : JSON.stringify(expected);
  return [
    heading(`Item ${id}${block === null ? "" : `, in "${block}"`}`, 3),
    ...(input === null ? [] : [quote("Asked:", shorten(input))]),
    sentence(expected === null ? null : `Expected: ${shorten(key)}`),
    ...side("Before", before),
    ...side("After", after),
  ];
}

function side(name: string, answers: Answer[]): Block[] {
  const total = answers.reduce((sum, { calls }) => sum + calls, 0);
  return answers.slice(0, MOST_ANSWERS).map((answer) => {
    const label = `${name}, ${count(answer.calls)} of ${counted(total, "call")}, ${outcomeWord(answer)}`;
    if (answer.text !== null) return quote(`${label}:`, shorten(answer.text));
    return sentence(`${label}${answer.sealed ? " (the text is encrypted)" : ""}.`);
  });
}

export function outcomeWord({ passed, outcome }: Answer): string {
  if (passed !== null) return passed ? "right" : "wrong";
  return { failed: "failed", cut_off: "cut off", answered: "not graded", refused: "refused" }[outcome];
}

/** Keeps both ends, since a long prompt ends with its question and a long answer with its result. */
export function shorten(text: string, longest = LONGEST_TEXT): string {
  if (text.length <= longest) return text;
  const half = Math.floor(longest / 2);
  const [start, end] = [text.slice(0, half + 1), text.slice(-half - 1)];
  // Half a number would read as another number, so the cut moves to a space where one is near.
  return `${start.replace(/\s+\S{0,15}$|.$/s, "")} […] ${end.replace(/^\S{0,15}\s+|^./s, "")}`.replace(
    /\p{Surrogate}/gu,
    "",
  );
}
