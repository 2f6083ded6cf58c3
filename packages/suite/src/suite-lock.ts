import { existsSync, renameSync, writeFileSync } from "node:fs";
import { InputError } from "@drift/input/input-error";
import { readText } from "@drift/input/read-text";
import { z } from "zod";
import { jsonOrNull } from "./json-or-null.ts";
import type { ItemLabel } from "./suite.ts";
import { suiteHash } from "./suite-hash.ts";

const lockSchema = z.object({
  format: z.literal(1),
  hash: z.string(),
  /** The encrypted file's digest and the ids in it, which stand for its items where no key opens it. */
  sealed: z.object({ digest: z.string(), ids: z.array(z.string()) }).nullable(),
  items: z.array(
    z.object({ id: z.string(), hash: z.string(), block: z.string().nullable(), held_out: z.boolean() }),
  ),
});

export type SuiteLock = z.output<typeof lockSchema>;

/** Null for a suite that was never frozen. */
export function readLock(file: string): SuiteLock | null {
  if (!existsSync(file)) return null;
  const lock = lockSchema.safeParse(jsonOrNull(readText(file))).data;
  if (lock && lock.hash === suiteHash(lock.items)) return lock;
  const fix = 'Restore it from git, or delete it and run "drift suite freeze".';
  throw new InputError(`the lock is damaged or was edited. ${fix}`, { file });
}

/** One item a line and in order of id, so that a diff shows just what changed. */
export function writeLock(file: string, labels: readonly ItemLabel[], sealed: SuiteLock["sealed"]): void {
  const items = labels
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map(({ id, hash, block, held_out }) => `    ${JSON.stringify({ id, hash, block, held_out })}`);
  const text = `{
  "format": 1,
  "hash": "${suiteHash(labels)}",
  "sealed": ${JSON.stringify(sealed)},
  "items": [
${items.join(",\n")}
  ]
}
`;
  // Half a lock would lose the labels of held-out items that this machine cannot open.
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, text);
  renameSync(draft, file);
}
