import { closeSync, existsSync, openSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@drift/input/input-error";
import { localFolder } from "@drift/records/layout";
import Database from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { MIGRATIONS } from "./schema.ts";

const NAME = "subscribers.sqlite";

export type Db = BetterSQLite3Database & { $client: Database.Database };

/** False in a checkout where `drift serve` has never taken sign-ups. */
export function hasDatabase(project: string): boolean {
  return existsSync(join(localFolder(project), NAME));
}

/** Opens the subscribers and their mail, and brings them up to date. A file that cannot be read is left as it is. */
export function openDatabase(project: string): Db {
  const file = join(localFolder(project), NAME);
  closeSync(openSync(file, "a", 0o600));
  // With SQLite's default journal the one file is the whole database, so a copy of it is a backup.
  const client = new Database(file);
  try {
    client.pragma("foreign_keys = on");
    client.pragma("secure_delete = on");
    client.transaction(migrate).immediate(client);
    return drizzle(client);
  } catch (error) {
    client.close();
    if (!(error instanceof Database.SqliteError && /CORRUPT|NOTADB/.test(error.code))) throw error;
    throw new InputError("it is damaged. Restore it from a backup, or move it away to start an empty list.", {
      file: `.drift/${NAME}`,
    });
  }
}

function migrate(client: Database.Database): void {
  const version = client.pragma("user_version", { simple: true }) as number;
  if (version === MIGRATIONS.length) return;
  if (version > MIGRATIONS.length) {
    throw new InputError("a newer drift wrote it. Upgrade drift to open it.", { file: `.drift/${NAME}` });
  }
  for (const step of MIGRATIONS.slice(version)) client.exec(step);
  client.pragma(`user_version = ${MIGRATIONS.length}`);
}
