import { join } from "node:path";
import Database from "better-sqlite3";
import { localFolder } from "./layout.ts";

/**
 * Takes a project's lock of that name, and returns the function that frees it, or null if it is taken. It is the
 * operating system's lock on a file, by way of SQLite: it ends the moment its holder dies, and cannot go stale.
 */
export function takeLock(project: string, name: string): (() => void) | null {
  const lock = new Database(join(localFolder(project), `${name}.lock`), { timeout: 0 });
  try {
    lock.pragma("journal_mode = memory");
    lock.exec("begin exclusive");
  } catch (error) {
    lock.close();
    if (error instanceof Database.SqliteError && error.code === "SQLITE_BUSY") return null;
    throw error;
  }
  return () => lock.close();
}
