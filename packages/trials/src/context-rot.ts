import { DISTRACTOR_TAG } from "@drift/analysis/compare/subgroups";
import { InputError } from "@drift/input/input-error";
import { LIMITS } from "@drift/input/limits";
import type { Item, Suite } from "@drift/suite/suite";
import { itemHash, suiteHash } from "@drift/suite/suite-hash";
import { distractorMaker } from "./distractors.ts";

const LEVELS = { "0k": 0, "2k": 2000, "8k": 8000, "32k": 32_000 };
/** The share of the distractors that comes before the task. */
const POSITIONS = [
  ["start", 0],
  ["middle", 0.5],
  ["end", 1],
] as const;

/**
 * Each public item at four lengths of distractor. Held-out items are left out: their options are sealed,
 * so an analysis could not tell that four variants are one item.
 */
export function withContextRot(suite: Suite): Suite {
  const originals = suite.items.filter((item) => !item.held_out);
  if (originals.length === 0 || originals.length > LIMITS.contextRotItems) {
    throw new InputError(
      `--context-rot takes 1 to ${LIMITS.contextRotItems} public items, and "${suite.name}" has ${originals.length}.`,
    );
  }
  const distractors = distractorMaker();
  const items = originals.flatMap((item) =>
    Object.entries(LEVELS).map(([level, tokens]) =>
      variant(item, level, distractors(`${item.hash} ${level}`, tokens)),
    ),
  );
  return { ...suite, items, locked: [], hash: suiteHash(items) };
}

function variant(item: Item, level: string, paragraphs: string[]): Item {
  const [position, share] =
    POSITIONS[Number.parseInt(item.hash.slice(0, 8), 16) % POSITIONS.length] ?? POSITIONS[0];
  const cut = Math.round(share * paragraphs.length);
  const parts = [
    notes(paragraphs.slice(0, cut)),
    [`<task>\n${item.input}\n</task>`],
    notes(paragraphs.slice(cut)),
  ];
  const own = Array.isArray(item.options?.tags) ? item.options.tags : [];
  const tags = [...own, DISTRACTOR_TAG + level, ...(paragraphs.length > 0 ? [`position:${position}`] : [])];
  const question = {
    ...item,
    input: paragraphs.length === 0 ? item.input : parts.flat().join("\n\n"),
    options: { ...item.options, tags, variant_of: item.id },
  };
  return { ...question, id: `${item.id}@${level}`, hash: itemHash(question) };
}

function notes(paragraphs: string[]): string[] {
  return paragraphs.length === 0 ? [] : [`<notes>\n${paragraphs.join("\n\n")}\n</notes>`];
}
