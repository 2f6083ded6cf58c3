import { readSuite } from "./load-suite.ts";
import type { Suite } from "./suite.ts";
import { listEdits } from "./suite-edits.ts";
import { readLock } from "./suite-lock.ts";
import type { SuiteOptions } from "./to-item.ts";

export interface InspectedSuite extends Suite {
  /** The files that were read. */
  files: string[];
  /** How the suite differs from its lock, a line an item. Null when it has none. */
  edits: string[] | null;
}

/** Checks a suite and compares it with its lock. It writes nothing. */
export async function inspectSuite(
  path: string,
  identities: readonly string[],
  options: SuiteOptions,
): Promise<InspectedSuite> {
  const onDisk = await readSuite(path, identities, options);
  const { head, others, sealed, lock } = onDisk.files;
  const frozen = readLock(lock);
  const files = [head, ...others, sealed].filter((file) => file !== null);
  return { ...onDisk.suite, files, edits: frozen && listEdits(frozen.items, onDisk) };
}
