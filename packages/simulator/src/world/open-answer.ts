import { chance, pick } from "../chance.ts";

const WORDS = "amber birch cedar delta ember fjord grove heron iris jade kestrel lotus".split(" ");
const SWAPPED_WORDS = "maple nectar otter pebble quartz raven sage tulip umber violet willow yarrow".split(
  " ",
);
const VARIED_PROMPTS = 0.3;
/** How often a varied prompt still gets its favourite word. */
const FAVOURITE = 0.6;
const RIVALS = 3;

/** A word for a prompt with no right answer. Most prompts always get the same one. `draw` is uniform. */
export function openAnswer(input: string, seed: number, swapped: boolean, draw: number): string {
  const varied = chance(seed, "varied", input) < VARIED_PROMPTS;
  const rank = varied && draw > FAVOURITE ? Math.ceil(((draw - FAVOURITE) / (1 - FAVOURITE)) * RIVALS) : 0;
  return pick(swapped ? SWAPPED_WORDS : WORDS, seed, rank, input);
}
