import { contentHash } from "@drift/input/content-hash";
import { BLOCKS } from "./blocks.ts";
import { Dice } from "./dice.ts";
import { drawCase, type GeneratedCase } from "./generated-case.ts";

/** A project's 20 private items, of the same kinds as the public ones and half of them hard. */
export function generateHeldOut(seed: string): GeneratedCase[] {
  const plan = new Dice(seed, "held-out plan");
  const firstTurn = plan.int(0, 9);
  return BLOCKS.flatMap(({ name, kinds, heldOut }) =>
    plan.sample(kinds, heldOut).map((kind) => ({ block: name, kind })),
  ).map(({ block, kind }, index) => {
    // Ids are stored in the clear, so they do not name the kind.
    const id = `held-out-${index + 1}`;
    const { reworded: _, ...question } = drawCase(kind, new Dice(seed, id), firstTurn + index);
    return { id, block, ...question, held_out: true, salt: contentHash({ seed, saltOf: id }) };
  });
}
