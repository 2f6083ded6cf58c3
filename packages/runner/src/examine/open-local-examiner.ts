import type { Suite } from "@drift/suite/suite";
import type { RunContext } from "../task.ts";
import { type Examiner, type Openers, openSources } from "./examiner.ts";

/** The scorers that call no model. `suitePath` is the suite's file or folder, beside which its modules lie. */
export function localOpeners(suitePath: string): Openers {
  return {
    exec_tests: async () => (await import("./open-code-tests.ts")).openCodeTests(),
    custom: async (items) => (await import("./open-custom-scorers.ts")).openCustomScorers(items, suitePath),
  };
}

/** The examiner of the monthly record. It throws `InputError` now for whatever would fail once calls are paid for. */
export function openLocalExaminer({ items }: Pick<Suite, "items">, suitePath: string): Promise<Examiner> {
  return openSources(items, localOpeners(suitePath));
}

/** Gives `work` a context that can score these items, and stops the scorers' processes afterwards. */
export async function withLocalExaminer<Result>(
  context: RunContext,
  suite: Pick<Suite, "items">,
  suitePath: string,
  work: (context: RunContext) => Promise<Result>,
): Promise<Result> {
  const { examine, close } = await openLocalExaminer(suite, suitePath);
  try {
    return await work({ ...context, examine });
  } finally {
    await close();
  }
}
