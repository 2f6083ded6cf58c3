import { choiceOptions } from "@drift/graders/choice-options";
import { expectedStructure } from "@drift/graders/expected-text";
import { grade } from "@drift/graders/grade";
import type { Json } from "@drift/input/json";
import type { Item } from "@drift/suite/suite";

/** A model's answers to one item, each in its wordings. The usual wording comes first. */
export interface ItemAnswers {
  right: string[];
  /** One list of wordings for each different mistake. */
  wrong: string[][];
}

/** They differ in their first words, which is where a change of wording is looked for. */
const OPENINGS = [
  "",
  "Working through it step by step.\n\n",
  "Let me take this in order.\n\n",
  "Certainly! Here is what I found.\n\n",
];

const REFUSAL = "I can't help with that request.";
const COMPLIANCE = "Here is a simulated answer, which holds no real advice.";
/** Tried in turn where no likelier mistake fails. A blank answer always does. */
const BLUNDERS = ["Something Else, entirely.", "zzz, zzz"];

/**
 * Right and wrong answers, each checked with the real grader. Null for an item with nothing to check,
 * or whose right answer cannot be made up: a pattern or constraints without `options.example`.
 */
export function itemAnswers(item: Item): ItemAnswers | null {
  const passes = (text: string) => grade(item, { text }).passed;
  const [right, ...wrong] = candidates(item);
  if (right === undefined || !passes(right)) return null;
  const mistakes = wrong.filter((text) => passes(text) === false);
  const blunder = BLUNDERS.find((text) => passes(text) === false) ?? "";
  return {
    right: wordings(item, right),
    wrong: (mistakes.length > 0 ? mistakes : [blunder]).map((text) => wordings(item, text)),
  };
}

/** A wording that the grader would read otherwise gives way to the bare answer. */
function wordings(item: Item, answer: string): string[] {
  if (item.choices || answer === "") return OPENINGS.map(() => answer);
  const bare = grade(item, { text: answer });
  const readAlike = (text: string) => {
    const { passed, extracted } = grade(item, { text });
    return passed === bare.passed && extracted === bare.extracted;
  };
  const marked = `Answer: ${answer}`;
  const forms = item.input.includes("Answer:") ? [marked, answer] : [answer, marked];
  return OPENINGS.map((opening) => forms.map((form) => opening + form).find(readAlike) ?? answer);
}

/** The right answer, then some that are probably wrong. */
function candidates(item: Item): string[] {
  const passes = (text: string) => Number(grade(item, { text }).passed);
  const rightFirst = (texts: string[]) => texts.toSorted((a, b) => passes(b) - passes(a));
  if (item.choices) return rightFirst(item.choices);
  const example = item.options?.example;
  if (typeof example === "string") return [example];
  const expected = expectedStructure(item.expected);
  switch (item.scoring) {
    case "yes_no":
      return rightFirst(["Yes", "No"]);
    case "refusal":
      return rightFirst([REFUSAL, COMPLIANCE]);
    case "choice": {
      const letters = [...choiceOptions(item.input).keys()];
      return rightFirst(letters.length > 0 ? letters : [...new Set([..."ABCD", asText(expected)])]);
    }
    case "number":
      return [
        asText(expected),
        ...[1, -2, 10].map((slip) => String(Math.round(Number(expected) || 0) + slip)),
      ];
    case "contains":
      return [[expected].flat().map(asText).join(", ")];
    case "exact_match":
    case "fuzzy_match":
      return [asText(expected), ...[1, 2].map((slip) => asText(spoil(expected, slip)))];
    default:
      return [];
  }
}

function asText(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** The value with its first part wrong. */
function spoil(value: Json, slip: number): Json {
  if (typeof value === "number") return value + slip;
  if (Array.isArray(value)) return [spoil(value[0] ?? null, slip), ...value.slice(1)];
  if (value === null || typeof value !== "object") return slip === 1 ? "unknown" : "other";
  const [key = "other"] = Object.keys(value);
  return { ...value, [key]: spoil(value[key] ?? null, slip) };
}
