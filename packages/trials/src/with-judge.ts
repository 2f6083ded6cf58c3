import { InputError } from "@drift/input/input-error";
import type { Suite } from "@drift/suite/suite";
import { itemHash, suiteHash } from "@drift/suite/suite-hash";

/** The suite with `judge_model` in place of its own judge. */
export function withJudge(suite: Suite, judge_model: string): Suite {
  if (!suite.items.some(({ scoring }) => scoring === "llm_judge"))
    throw new InputError(`--judge-model is for the scoring llm_judge, which no case of "${suite.name}" has.`);
  const items = suite.items.map((item) => {
    if (item.scoring !== "llm_judge") return item;
    const judged = { ...item, options: { ...item.options, judge_model } };
    return { ...judged, hash: itemHash(judged) };
  });
  return { ...suite, items, hash: suiteHash([...items, ...suite.locked]) };
}
