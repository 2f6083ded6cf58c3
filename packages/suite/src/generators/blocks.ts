import { DEDUCTION } from "./choice/deduction.ts";
import { NUMBERS } from "./choice/numbers.ts";
import { TRACKING } from "./choice/tracking.ts";
import { MESSAGES } from "./extraction/messages.ts";
import { RECORDS } from "./extraction/records.ts";
import { COUNTS } from "./instructions/counts.ts";
import { LAYOUTS } from "./instructions/layouts.ts";
import { SHAPES } from "./instructions/shapes.ts";
import type { Kind } from "./kind.ts";
import { DOCUMENTS } from "./long-context/documents.ts";
import { ARITHMETIC } from "./reasoning/arithmetic.ts";
import { COUNTING } from "./reasoning/counting.ts";
import { EVERYDAY } from "./reasoning/everyday.ts";
import { OPTIMISING } from "./reasoning/optimising.ts";
import { SEQUENCES } from "./reasoning/sequences.ts";

export interface Block {
  name: string;
  kinds: Kind[];
  /** Items of each kind, before some give their place to held-out ones. */
  perKind: number;
  /** How many of those are asked again in other words. */
  paraphrasesPerKind: number;
  /** How many of the block's places are left for a project's held-out items. */
  heldOut: number;
}

/** The blocks whose items are generated. */
export const BLOCKS: Block[] = [
  {
    name: "reasoning",
    kinds: [...ARITHMETIC, ...COUNTING, ...OPTIMISING, ...SEQUENCES, ...EVERYDAY],
    perKind: 6,
    paraphrasesPerKind: 1,
    heldOut: 8,
  },
  {
    name: "multiple-choice",
    kinds: [...NUMBERS, ...DEDUCTION, ...TRACKING],
    perKind: 10,
    paraphrasesPerKind: 2,
    heldOut: 5,
  },
  {
    name: "instruction-following",
    kinds: [...COUNTS, ...LAYOUTS, ...SHAPES],
    perKind: 6,
    paraphrasesPerKind: 0,
    heldOut: 4,
  },
  { name: "extraction", kinds: [...RECORDS, ...MESSAGES], perKind: 8, paraphrasesPerKind: 0, heldOut: 2 },
  { name: "long-context", kinds: DOCUMENTS, perKind: 5, paraphrasesPerKind: 0, heldOut: 1 },
];
