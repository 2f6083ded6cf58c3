import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import type { Suite } from "@drift/suite/suite";
import { type Examiner, type Openers, openSources } from "./examiner.ts";

/** The scorers that call no model. `suitePath` is the suite's file or folder, beside which its modules lie. */
export function localOpeners(suitePath: string): Openers {
  return {
    exec_tests: async () => (await import("./open-code-tests.ts")).openCodeTests(),
    custom: async (items) => (await import("./open-custom-scorers.ts")).openCustomScorers(items, suitePath),
  };
}

/** The examiner of the monthly record. It throws `InputError` now for whatever would fail once calls are paid for. */
export async function openLocalExaminer(suite: Suite, suitePath: string): Promise<Examiner> {
  const judged = suite.items.find(({ scoring }) => scoring === "semantic" || scoring === "llm_judge");
  if (judged) {
    throw new InputError(
      `item ${quote(judged.id)} is scored by ${judged.scoring}, which the record cannot use: a change in the scoring model would pass for drift. Give it another scoring, or use the suite with "drift compare".`,
      { file: suitePath },
    );
  }
  return openSources(suite.items, localOpeners(suitePath));
}
