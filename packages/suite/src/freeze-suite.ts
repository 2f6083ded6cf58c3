import { readSuite } from "./load-suite.ts";
import type { Suite } from "./suite.ts";
import { listEdits } from "./suite-edits.ts";
import { readLock, writeLock } from "./suite-lock.ts";
import type { SuiteOptions } from "./to-item.ts";

export interface FrozenSuite extends Suite {
  lockFile: string;
  /** How the suite differs from its previous lock, a line an item. Null when it had none. */
  edits: string[] | null;
}

/** Checks a suite and writes its lock. Held-out items that no key at hand opens keep their place in it. */
export async function freezeSuite(
  path: string,
  identities: readonly string[] = [],
  options: SuiteOptions = {},
): Promise<FrozenSuite> {
  const onDisk = await readSuite(path, identities, options);
  const { suite, files, sealed } = onDisk;
  const previous = readLock(files.lock);
  writeLock(files.lock, [...suite.items, ...suite.locked], sealed);
  return { ...suite, lockFile: files.lock, edits: previous && listEdits(previous.items, onDisk) };
}
