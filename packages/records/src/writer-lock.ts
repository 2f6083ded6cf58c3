import { join } from "node:path";
import Database from "better-sqlite3";
import { localFolder } from "./layout.ts";
import { RecordBusyError } from "./record-busy-error.ts";

/**
 * Takes the project's one writer's lock, and returns the function that frees it. It is the operating
 * system's lock on a file, by way of SQLite: it ends the moment its holder dies, and cannot go stale.
 */
export function takeWriterLock(project: string): () => void {
  const lock = new Database(join(localFolder(project), "writer.lock"), { timeout: 0 });
  try {
    lock.pragma("journal_mode = memory");
    lock.exec("begin exclusive");
  } catch (error) {
    lock.close();
    throw error instanceof Database.SqliteError && error.code === "SQLITE_BUSY"
      ? new RecordBusyError()
      : error;
  }
  return () => lock.close();
}
