import { contentHash } from "@drift/input/content-hash";
import type { Call } from "@drift/records/call";
import { entryKind } from "@drift/records/entry-kind";

/** What a reader is asked: whether an answer passes, or whether it is a refusal. */
export type LabelKind = "passed" | "refused";

export type AnswerPlace = Pick<Call, "run" | "arm" | "item" | "sitting" | "repeat">;

/** One reading of one stored answer. A later line for the same reading corrects it. It holds no text. */
export interface Label extends AnswerPlace {
  kind: LabelKind;
  labeller: string;
  reading: 1 | 2;
  value: boolean;
}

export const LABEL = entryKind<Label>("label");

export function placeOf({ run, arm, item, sitting, repeat }: AnswerPlace): AnswerPlace {
  return { run, arm, item, sitting, repeat };
}

/**
 * Names a reading without showing whose answer it is, or that it was read before. Sorting by it shuffles.
 * The prefix keeps a spreadsheet from taking it for a number.
 */
export function blindId(place: AnswerPlace, reading: Label["reading"] = 1): string {
  return `ans-${contentHash([placeOf(place), reading]).slice(0, 14)}`;
}

/** Tells apart the readings that a later label replaces from those that it adds to. */
export function readingKey(label: Omit<Label, "value">): string {
  return `${blindId(label, label.reading)} ${label.labeller.toLowerCase()}`;
}
