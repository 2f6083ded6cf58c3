/** A line that gives a confidence as a number and nothing else, such as `**Confidence:** 90%`. */
const CONFIDENCE_LINE = /^[\s*_]{0,8}confidence[\s*_]{0,4}[:=][\s*_]{0,4}\d{0,3}\.?\d{1,6} ?%?[\s*_.]{0,8}$/i;

/** An answer without its closing line of confidence, which a prompt may ask for beside the answer itself. */
export function withoutConfidence(text: string): string {
  const end = text.lastIndexOf("\n");
  return end > 0 && CONFIDENCE_LINE.test(text.slice(end + 1)) ? text.slice(0, end).trimEnd() : text;
}

const FIGURE = String.raw`(?<number>\d{0,3}[.,]?\d{1,6})(?!\d)(?<unit> ?%| percent\b| ?(?:\/|out of) ?(?:100|10|5|1)\b)?`;
const RANGE = String.raw`(?<range> ?(?:[-–]|to) ?\d[\d.]{0,8} ?%?)?`;
const STATEMENTS = [
  String.raw`(?:\bmy )?(?<![a-z])confidence(?: level| score)?["*_ ]{0,4}(?:[:=]|is\b|of\b)?["*_ ~]{0,5}${FIGURE}${RANGE}`,
  String.raw`\bI(?:['’]m| am) (?:about |around )?${FIGURE}${RANGE} (?:sure|confident|certain)\b`,
  // Anywhere but after the answer, p is more likely a part of it.
  String.raw`(?<=\n|\S \()p ?[:=] ?${FIGURE}(?=\)?\.?$)`,
].map((statement) => new RegExp(`[(*_]{0,3}${statement}[)*_.]{0,4}`, "gi"));

export interface StatedConfidence {
  /** From 0 to 1. Null if none is stated as one number on a clear scale. */
  confidence: number | null;
  /** The text without its statements of confidence, whose numbers a grader could take for the answer. */
  answer: string;
}

/** Reads the last confidence that an answer states: `Confidence: 0.85`, `85%` or `8/10`, or "I am 85% sure". */
export function statedConfidence(text: string): StatedConfidence {
  const last = STATEMENTS.flatMap((statement) => [...text.matchAll(statement)])
    .sort((a, b) => a.index - b.index)
    .at(-1);
  return {
    confidence: last?.groups ? toChance(last.groups) : null,
    answer: STATEMENTS.reduce((rest, statement) => rest.replace(statement, ""), text).trim(),
  };
}

function toChance({ number = "", unit, range }: Record<string, string | undefined>): number | null {
  const value = Number(number.replace(",", "."));
  // A bare 8 may be out of ten or out of a hundred.
  if (range || (!unit && value > 1 && value <= 10)) return null;
  const scale = unit ? Number(/\d+/.exec(unit)?.[0] ?? 100) : value > 1 ? 100 : 1;
  return value <= scale ? value / scale : null;
}
