import { foldText } from "@drift/graders/fold-text";
import type { SuiteCase } from "@drift/suite/build-suite";

/** The share of their pairs of words that two wordings of one question have in common (Jaccard's index). */
const REWORDED = 0.8;

type Question = Pick<SuiteCase, "input" | "expected">;

/** Knows a question again by its text, or by nearly its text with the same key: one template may hold many sums. */
export class SeenQuestions {
  readonly #texts = new Set<string>();
  readonly #byKey = new Map<string, string[]>();

  constructor(questions: readonly Question[]) {
    for (const question of questions) this.add(question);
  }

  add(question: Question): void {
    const [text, key] = folded(question);
    this.#texts.add(text);
    const sameKey = this.#byKey.get(key) ?? [];
    sameKey.push(text);
    this.#byKey.set(key, sameKey);
  }

  has(question: Question): boolean {
    const [text, key] = folded(question);
    if (this.#texts.has(text)) return true;
    const own = wordPairs(text);
    return (this.#byKey.get(key) ?? []).some((other) => {
      const theirs = wordPairs(other);
      const shared = [...own].filter((pair) => theirs.has(pair)).length;
      return shared >= REWORDED * (own.size + theirs.size - shared);
    });
  }
}

function folded({ input, expected }: Question): [text: string, key: string] {
  const key = typeof expected === "object" ? JSON.stringify(expected) : String(expected);
  return [foldText(input).replace(/ ?[.?!]$/, ""), foldText(key)];
}

function wordPairs(text: string): Set<string> {
  return new Set(text.split(" ").map((word, place, words) => `${words[place - 1] ?? ""} ${word}`));
}
