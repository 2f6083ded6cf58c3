import { judgedPool } from "@drift/analysis/labels/answer-pool";
import { gatherLabels, type LabelOptions } from "../gather-labels.ts";
import { judgedSuite } from "../judged-suite.ts";

export async function run(options: LabelOptions & { suite?: string }): Promise<undefined> {
  const { suite, path, project } = await judgedSuite(options.suite);
  const judged = suite.items.filter(({ scoring }) => scoring === "llm_judge");
  await gatherLabels(options, {
    kind: "passed",
    project,
    pool: (source) => judgedPool(source, judged),
    none: `The record has no answers to ${path} under its present criteria. Get some with "drift compare".`,
  });
}
