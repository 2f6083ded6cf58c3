import { createRequire } from "node:module";
import { LIMITS } from "@drift/input/limits";
import type { RE2JS } from "re2js";
import { quoted } from "./expected-text.ts";
import type { AnswerKey } from "./grading.ts";
import { normalText } from "./normal-text.ts";
import { NOTHING_EXTRACTED, type Scorer } from "./scorer.ts";

/** Matching takes time in proportion to the answer's length times the compiled pattern's size. */
const LARGEST_PROGRAM = 5000;
const MOST_CACHED = 1000;

const compiled = new Map<string, RE2JS>();

export const regexScorer: Scorer = {
  check(key) {
    const pattern = patternOf(key);
    if (pattern.trim() === "")
      return `expected is ${quoted(key.expected)}. Give a pattern as text, in quotes.`;
    if (pattern.length > LIMITS.patternChars) {
      return `the pattern has ${pattern.length} characters, and the limit is ${LIMITS.patternChars}. Shorten it.`;
    }
    if (pattern.includes("\b")) {
      return "the pattern holds a backspace, which is what \\b means in double quotes. Use single quotes, or write \\\\b.";
    }
    try {
      const size = compile(pattern).programSize();
      if (size <= LARGEST_PROGRAM) return null;
      return `the pattern expands to ${size} steps, and the limit is ${LARGEST_PROGRAM}. Use smaller counts in {…}.`;
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      return `the pattern ${quoted(pattern)} is not valid (${cause.slice(0, 200)}). Use RE2 syntax, which has no look-around or back-references.`;
    }
  },
  read(key, { text }) {
    const matcher = compile(patternOf(key)).matcher(normalText(text));
    return matcher.find() ? { score: 1, extracted: matcher.group() } : NOTHING_EXTRACTED;
  },
};

function patternOf({ expected }: AnswerKey): string {
  return typeof expected === "object" ? "" : String(expected);
}

function compile(pattern: string): RE2JS {
  const known = compiled.get(pattern);
  if (known) return known;
  const re2: typeof import("re2js") = createRequire(import.meta.url)("re2js");
  const program = re2.RE2JS.compile(normalText(pattern));
  if (compiled.size >= MOST_CACHED) compiled.clear();
  compiled.set(pattern, program);
  return program;
}
