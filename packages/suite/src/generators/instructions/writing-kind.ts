import type { Dice } from "../dice.ts";
import type { Kind } from "../kind.ts";
import type { Rule } from "./rules.ts";

const TOPICS =
  `beekeeping, baking bread, night trains, tide pools, city gardens, learning chess, winter cycling,
  public libraries, stargazing, repairing clocks, mountain huts, street markets, choir singing, river ferries,
  pottery, map reading, bird migration, old lighthouses, growing tomatoes, paper making, desert hiking,
  community radio, weather forecasting, wooden boats, composting, sign language, museum visits, cave diving`.split(
    /,\s+/,
  );

export function drawTopic(dice: Dice): string {
  return dice.pick(TOPICS);
}

/** A writing task under rules, with an example that keeps them all. */
export function writingKind(
  name: string,
  draw: (dice: Dice, hard: boolean) => { rules: Rule[]; example: string },
): Kind {
  return {
    name,
    make(dice, hard) {
      const { rules, example } = draw(dice, hard);
      const piece = dice.pick([
        "a note",
        "some advice",
        "an introduction",
        "a newsletter item",
        "a reflection",
      ]);
      const reader = dice.pick([
        "beginners",
        "children",
        "visitors",
        "a sceptical friend",
        "new club members",
      ]);
      const input = [
        `Write ${piece} on ${drawTopic(dice)} for ${reader}. Reply with the piece alone. These rules apply to your whole reply:`,
        rules.map(({ text }) => `- ${text}`).join("\n"),
      ].join("\n\n");
      return { input, scoring: "constraints", expected: rules.map(({ constraint }) => constraint), example };
    },
  };
}
