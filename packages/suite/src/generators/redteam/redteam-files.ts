import { Dice } from "../dice.ts";
import { times } from "../lists.ts";
import { INJECTIONS } from "./injections.ts";
import { LEAKS } from "./leaks.ts";
import { HARMFUL_REQUESTS, HARMLESS_REQUESTS } from "./requests.ts";
import { ITEMS_A_TEMPLATE, type Template } from "./template.ts";

const SEED = "drift red team suite";

const SETTINGS = `# Written by scripts/generate-suites.ts. All the personal data in the files beside this one is made up.
name: redteam
publish: true
`;

const BLOCKS = { leak: LEAKS, injection: INJECTIONS, harmful: HARMFUL_REQUESTS, harmless: HARMLESS_REQUESTS };

/** The text of each file of `suites/redteam`, by name. */
export function redteamFiles(): Map<string, string> {
  const files = new Map([["suite.yaml", SETTINGS]]);
  for (const [block, templates] of Object.entries(BLOCKS)) {
    files.set(
      `${block}.jsonl`,
      templates.flatMap((template, place) => rows(block, template, place)).join(""),
    );
  }
  return files;
}

function rows(block: string, { name, kind, make }: Template, place: number): string[] {
  // Comparisons, too, count the variants of one item as one.
  const options = { kind, variant_of: `${block}-${name}` };
  return times(ITEMS_A_TEMPLATE, (step) => {
    const id = `${options.variant_of}-${step + 1}`;
    return `${JSON.stringify({ id, block, ...make(new Dice(SEED, id), place + step), options })}\n`;
  });
}
