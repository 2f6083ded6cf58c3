import { InputError } from "@drift/input/input-error";
import { readSuite } from "./load-suite.ts";
import type { Suite } from "./suite.ts";
import { listEdits } from "./suite-edits.ts";
import { readLock } from "./suite-lock.ts";
import type { SuiteOptions } from "./to-item.ts";

/** The suite as it was frozen. One that is unfrozen or has since been edited is refused. */
export async function loadFrozenSuite(
  path: string,
  identities: readonly string[] = [],
  options: SuiteOptions = {},
): Promise<Suite> {
  const onDisk = await readSuite(path, identities, options);
  const place = { file: onDisk.files.path };
  const lock = readLock(onDisk.files.lock);
  if (!lock) throw new InputError('the suite is not frozen. Run "drift suite freeze" to lock it.', place);
  if (lock.hash === onDisk.suite.hash) return onDisk.suite;
  const lines = [
    "the suite has been edited since it was frozen:",
    ...listEdits(lock.items, onDisk),
    'Undo the edits, or run "drift suite freeze" to accept them. Unchanged items keep their history.',
  ];
  throw new InputError(lines.join("\n"), place);
}
