import type { JsonObject } from "@drift/input/json";
import type { Dice } from "./dice.ts";
import type { Kind, Puzzle } from "./kind.ts";
import { at } from "./lists.ts";

/** A question and, for the kinds that are paraphrased, its second wording. */
type Wordings = [string] | [string, string];

const LETTERS = [..."ABCDE"];
export const WRONG_OPTIONS = LETTERS.length - 1;

/** A call that reaches the token cap is not graded, so every prompt bounds the working. */
function closing(form: string): string {
  return `Keep your working brief (under 300 words), and end with a line of the form "Answer: <${form}>".`;
}

function withEnding([first, second]: Wordings, ending: string): Pick<Puzzle, "input" | "reworded"> {
  return { input: `${first}\n\n${ending}`, ...(second && { reworded: `${second}\n\n${ending}` }) };
}

export function numberKind(
  name: string,
  draw: (dice: Dice, hard: boolean, turn: number) => { wordings: Wordings; answer: number },
): Kind {
  return {
    name,
    make(dice, hard, turn) {
      const { wordings, answer } = draw(dice, hard, turn);
      return { ...withEnding(wordings, closing("number")), scoring: "number", expected: answer };
    },
  };
}

/** `wrong` holds at least four different wrong options. */
export function choiceKind(
  name: string,
  draw: (dice: Dice, hard: boolean) => { wordings: Wordings; right: string; wrong: string[] },
): Kind {
  return {
    name,
    make(dice, hard, turn) {
      const { wordings, right, wrong } = draw(dice, hard);
      const place = turn % LETTERS.length;
      const options = dice.sample(wrong, WRONG_OPTIONS).toSpliced(place, 0, right);
      const lines = options.map((option, index) => `${LETTERS[index]}) ${option}`).join("\n");
      const prompts = withEnding(wordings, `${lines}\n\n${closing("letter")}`);
      return { ...prompts, scoring: "choice", expected: at(LETTERS, place) };
    },
  };
}

export function jsonKind(
  name: string,
  draw: (dice: Dice, hard: boolean) => { document: string; request: string; answer: JsonObject },
): Kind {
  return {
    name,
    make(dice, hard) {
      const { document, request, answer } = draw(dice, hard);
      const input = `${document}\n\n${request}\n\nReply with the JSON object and nothing else.`;
      return { input, scoring: "exact_match", expected: answer };
    },
  };
}
