import { contentHash } from "@drift/input/content-hash";
import { BLOCKS } from "./blocks.ts";
import { generateCore } from "./core.ts";
import { Dice, drawUntil } from "./dice.ts";
import { drawCase, type GeneratedCase } from "./generated-case.ts";

let publicInputs: Set<string> | undefined;

/** The smaller kinds have few enough puzzles for a public one to come up again. */
function isPublic(input: string): boolean {
  publicInputs ??= new Set(generateCore().map((row) => row.input));
  return publicInputs.has(input);
}

/** A project's 20 private items, of the same kinds as the public ones and half of them hard. */
export function generateHeldOut(seed: string): GeneratedCase[] {
  const plan = new Dice(seed, "held-out plan");
  const firstTurn = plan.int(0, 9);
  return BLOCKS.flatMap(({ name, kinds, heldOut }) =>
    plan.sample(kinds, heldOut).map((kind) => ({ block: name, kind })),
  ).map(({ block, kind }, index) => {
    // Ids are stored in the clear, so they do not name the kind.
    const id = `held-out-${index + 1}`;
    const dice = new Dice(seed, id);
    const { reworded: _, ...question } = drawUntil(
      () => drawCase(kind, dice, firstTurn + index),
      ({ input }) => !isPublic(input),
    );
    return { id, block, ...question, held_out: true, salt: contentHash({ seed, saltOf: id }) };
  });
}
