import { crc32 } from "node:zlib";
import { eq, sql } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import type { EntryKeys } from "../entry-kind.ts";
import { isLedger } from "../layout.ts";
import { lineFields } from "../log/log-line.ts";
import { readSealed } from "../log/read-file.ts";
import { listManifests, type Manifest, readManifest } from "../manifest.ts";
import { entries, files, manifests } from "./schema.ts";

/** Brings the index up to the manifests on disk. Only the new ones are read. */
export function syncIndex(db: BetterSQLite3Database, folder: string): void {
  db.transaction(
    () => {
      const names = listManifests(folder);
      const rows = db.select({ name: manifests.name }).from(manifests).values();
      const known = new Set(rows.map(([name]) => name));
      let fresh = names.filter((name) => !known.has(name));
      if (!names.slice(0, known.size).every((name) => known.has(name)) || known.size > names.length) {
        // Some have gone, as after a checkout of an older commit, or have come in among the older ones.
        for (const table of [manifests, files, entries]) db.delete(table).run();
        fresh = names;
      }
      if (fresh.length === 0) return;
      const add = manifestAdder(db, folder);
      for (const name of fresh) add(readManifest(folder, name));
    },
    { behavior: "immediate" },
  );
}

function manifestAdder(db: BetterSQLite3Database, folder: string): (manifest: Manifest) => void {
  const addManifest = db
    .insert(manifests)
    .values({ ...placeholders("name", "hash", "parents"), head: true })
    .prepare();
  const follow = db
    .update(manifests)
    .set({ head: false })
    .where(eq(manifests.name, sql.placeholder("name")))
    .prepare();
  const addFile = db
    .insert(files)
    .values(placeholders("path", "manifest", "sha256", "bytes", "run", "arm", "suite", "recovered"))
    .prepare();
  const addEntry = db
    .insert(entries)
    .values(placeholders("manifest", "path", "type", "run", "arm", "kind", "fields", "checksum"))
    .prepare();

  return ({ name: manifest, hash, parents, files: sealed }) => {
    addManifest.run({ name: manifest, hash, parents: parents.map(({ name }) => name) });
    for (const { name } of parents) follow.run({ name });
    for (const file of sealed) {
      addFile.run({
        run: null,
        arm: null,
        suite: null,
        recovered: false,
        ...file,
        manifest,
      });
      if (!isLedger(file)) continue;
      const [, ...lines] = readSealed(folder, file);
      for (const line of lines) {
        const { run = null, arm = null, kind = null } = line as EntryKeys;
        const fields = JSON.stringify(lineFields(line));
        addEntry.run({
          manifest,
          path: file.path,
          type: line.type,
          run,
          arm,
          kind,
          fields,
          checksum: crc32(fields),
        });
      }
    }
  };
}

function placeholders<Name extends string>(
  ...names: Name[]
): Record<Name, ReturnType<typeof sql.placeholder>> {
  return Object.fromEntries(names.map((name) => [name, sql.placeholder(name)])) as never;
}
