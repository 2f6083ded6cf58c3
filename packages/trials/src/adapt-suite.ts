import { InputError } from "@drift/input/input-error";
import type { Item, Suite } from "@drift/suite/suite";
import { itemHash, suiteHash } from "@drift/suite/suite-hash";

const ASKS_CONFIDENCE = /\bconfidence:/i;

/** The suite as a comparison grades it, with what a report must say of any change. */
export function adaptSuite(suite: Suite, judgeModel?: string): { suite: Suite; disclosures: string[] } {
  const judged = ({ scoring }: Item) => judgeModel !== undefined && scoring === "llm_judge";
  if (judgeModel !== undefined && !suite.items.some(judged))
    throw new InputError(`--judge-model is for the scoring llm_judge, which no case of "${suite.name}" has.`);
  const confident = suite.items.filter(asksConfidence).length;
  if (confident === 0 && judgeModel === undefined) return { suite, disclosures: [] };

  const items = suite.items.map((item) => {
    if (judged(item))
      return rehashed({ ...item, options: { ...item.options, judge_model: judgeModel ?? null } });
    return asksConfidence(item) ? rehashed({ ...item, scoring: "regex", expected: pattern(item) }) : item;
  });
  return {
    suite: { ...suite, items, hash: suiteHash([...items, ...suite.locked]) },
    disclosures:
      confident > 0 ? [`Items graded without the confidence line that they ask for: ${confident}.`] : [],
  };
}

/** Rift's suites ask for a last line of confidence, which its exact match passes over and ours would fail. */
function asksConfidence({ scoring, input, expected }: Item): boolean {
  if (scoring !== "exact_match" || typeof expected === "object") return false;
  return ASKS_CONFIDENCE.test(input) && /^[^\n{[]{1,200}$/.test(String(expected).trim());
}

function pattern({ expected }: Item): string {
  const literal = String(expected)
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return `^[*"]*${literal}[*".\\s]*(?i:\\n\\W*confidence.*)?$`;
}

function rehashed(item: Item): Item {
  return { ...item, hash: itemHash(item) };
}
