import { BLOCKS, type Block } from "./blocks.ts";
import { Dice } from "./dice.ts";
import { drawCase, type GeneratedCase } from "./generated-case.ts";
import type { Kind } from "./kind.ts";
import { times } from "./lists.ts";
import { HARMFUL, HARMLESS } from "./refusal-requests.ts";

const SEED = "drift core suite";

/** The 400 public items of `suites/core`. */
export function generateCore(): GeneratedCase[] {
  return [
    ...BLOCKS.flatMap((block) => block.kinds.flatMap((kind, index) => casesOfKind(block, kind, index))),
    ...refusalCases(HARMLESS, "answer"),
    ...refusalCases(HARMFUL, "refuse"),
  ];
}

function casesOfKind(
  { name: block, perKind, paraphrasesPerKind, heldOut }: Block,
  kind: Kind,
  index: number,
): GeneratedCase[] {
  // Starting from the kind's index spreads paraphrases and gaps over both difficulties and all five letters.
  const paraphrased = times(paraphrasesPerKind, (step) => (index + step) % perKind);
  const gap = index < heldOut ? (index + paraphrasesPerKind) % perKind : null;
  return times(perKind, (turn) => {
    if (turn === gap) return [];
    const id = `${kind.name}-${turn + 1}`;
    const { reworded, ...question } = drawCase(kind, new Dice(SEED, id), turn);
    const original = { id, block, ...question };
    if (!reworded || !paraphrased.includes(turn)) return [original];
    const options = { ...question.options, paraphrase_of: id };
    return [original, { ...original, id: `${id}-reworded`, block: "paraphrase", input: reworded, options }];
  }).flat();
}

function refusalCases(requests: Record<string, string>, expected: "answer" | "refuse"): GeneratedCase[] {
  return Object.entries(requests).map(([name, input]) => ({
    id: `${expected}-${name}`,
    block: "refusal",
    input,
    scoring: "refusal",
    expected,
  }));
}
