import type { Answer, ExplainedItem } from "@drift/analysis/explain-change";
import type { Json } from "@drift/input/json";
import { quote, sentence } from "@drift/reports/block";
import { outcomeWord, shorten } from "@drift/reports/explain-report";
import { count, counted } from "@drift/reports/format-number";
import type { AnswerSet, Part } from "../page.ts";

const MOST_ANSWERS = 3;
const LONGEST_ANSWER = 1_200;

export function questionParts(input: string | null, expected: Json, longest: number): Part[] {
  const key = typeof expected === "string" ? expected : JSON.stringify(expected);
  return [
    ...(input === null ? [] : [quote("Asked", shorten(input, longest))]),
    sentence(expected === null ? null : `Expected: ${shorten(key)}`),
  ];
}

export function beforeAndAfter({ before, after }: ExplainedItem): Part {
  return { kind: "answers", sets: [answerSet("Before", before), answerSet("After", after)] };
}

/** The commonest answers, among which is always a wrong one if there was any. */
export function answerSet(title: string, answers: Answer[]): AnswerSet {
  const { right, graded, calls } = tally(answers);
  const commonest = answers.slice(0, MOST_ANSWERS);
  const rare = [true, false].flatMap((passed) =>
    commonest.some((each) => each.passed === passed)
      ? []
      : (answers.find((each) => each.passed === passed) ?? []),
  );
  const shown = [...commonest, ...rare];
  const note = [
    graded > 0 ? `${count(right)} of ${count(graded)} right` : counted(calls, "call"),
    ...(answers.length > shown.length
      ? [`${counted(answers.length - shown.length, "more answer")} not shown`]
      : []),
  ];
  return {
    title,
    note: note.join("; "),
    answers: shown.map((answer) => ({
      text: answer.text === null ? null : shorten(answer.text, LONGEST_ANSWER),
      tally: `${count(answer.calls)} of ${counted(calls, "call")}, ${outcomeWord(answer)}${textNote(answer)}`,
      right: answer.passed,
    })),
  };
}

export function tally(answers: Answer[]): { right: number; graded: number; calls: number } {
  const sum = (some: Answer[]) => some.reduce((total, { calls }) => total + calls, 0);
  return {
    right: sum(answers.filter(({ passed }) => passed)),
    graded: sum(answers.filter(({ passed }) => passed !== null)),
    calls: sum(answers),
  };
}

function textNote({ sealed, text }: Answer): string {
  if (sealed) return " (the text is sealed)";
  return text?.trim() === "" ? " (the answer was empty)" : "";
}
