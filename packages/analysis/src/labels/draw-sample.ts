import { itemQuestion, itemTarget } from "@drift/graders/judge/item-target";
import { describeTarget } from "@drift/graders/judge/judge-prompt";
import type { PooledAnswer } from "./answer-pool.ts";
import { type AnswerPlace, blindId, type Label, type LabelKind, placeOf } from "./label.ts";

/** What a reader is shown. Nothing but `place` tells the model, the run or any grade. */
export interface Reading {
  id: string;
  place: AnswerPlace;
  reading: Label["reading"];
  question: string;
  /** Empty for refusals, where knowing what was expected would sway the reader. */
  criteria: string;
  answer: string;
}

export interface Draw {
  kind: LabelKind;
  count: number;
  /** The labeller whose own answers are drawn for a second reading. Otherwise they are new to everybody. */
  again?: string | undefined;
}

/** A random sample that is the same until it is labelled. The same words to the same question come once. */
export async function drawSample(
  pool: readonly PooledAnswer[],
  labels: readonly Label[],
  { kind, count, again }: Draw,
): Promise<Reading[]> {
  const reading = again === undefined ? 1 : 2;
  const own = labels.filter(({ labeller }) => !again || labeller.toLowerCase() === again.toLowerCase());
  const read = new Set(own.map((label) => blindId(label, label.reading)));
  const named = pool.map((answer) => ({ answer, id: again ? blindId(answer.call, 2) : answer.id }));
  const done = named.filter(({ id }) => read.has(id));
  const waiting = named
    .filter(({ answer, id }) => !read.has(id) && (reading === 1 || read.has(answer.id)))
    .sort((a, b) => (a.id < b.id ? -1 : 1));

  const seen = new Set<string>();
  const sample: Reading[] = [];
  for (const { answer, id } of [...done, ...waiting]) {
    if (sample.length === count) break;
    const text = await answer.text();
    const question = itemQuestion(answer.item);
    const criteria = kind === "passed" ? describeTarget(itemTarget(answer.item)) : "";
    const content = JSON.stringify([question, criteria, text]);
    if (text !== null && !read.has(id) && !seen.has(content))
      sample.push({ id, place: placeOf(answer.call), reading, question, criteria, answer: text });
    seen.add(content);
  }
  return sample;
}
