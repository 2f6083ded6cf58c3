import { rmSync } from "node:fs";
import { crc32 } from "node:zlib";
import Database from "better-sqlite3";
import { eq } from "drizzle-orm";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import type { FileHeader } from "../layout.ts";
import type { ManifestId } from "../manifest.ts";
import type { EntryFilter } from "../records.ts";
import { IndexChecksum } from "./index-checksum.ts";
import { selectEntries, selectFiles } from "./queries.ts";
import { CREATE_TABLES, type files, INDEX_VERSION, manifests } from "./schema.ts";
import { syncIndex } from "./sync-index.ts";

export const IN_MEMORY = ":memory:";

/** A set of manifests: every one up to `newest`, but for those in `except`. */
export interface Scope {
  heads: ManifestId[];
  newest: string;
  except: string[];
}

export type IndexedFile = typeof files.$inferSelect;

type Db = BetterSQLite3Database & { $client: Database.Database };

/** A copy of the manifests and the ledger that can be searched. It is rebuilt whenever it is missing or damaged. */
export class RecordIndex {
  #db: Db | undefined;
  #checksum: IndexChecksum | undefined;
  #graph: (typeof manifests.$inferSelect)[] | undefined;
  readonly #entryQueries = new Map<string, ReturnType<typeof selectEntries>>();
  readonly #fileQueries = new Map<string, ReturnType<typeof selectFiles>>();

  constructor(
    private readonly folder: string,
    private file: string,
  ) {}

  /** Reads any new manifests, and returns the scope that holds them all. */
  sync(): Scope {
    this.#graph = undefined;
    const wasOpen = this.#db !== undefined;
    return this.#query((db) => {
      if (wasOpen) this.#update(db);
      const heads = db
        .select({ name: manifests.name, hash: manifests.hash })
        .from(manifests)
        .where(eq(manifests.head, true))
        .orderBy(manifests.name)
        .all();
      return { heads, newest: heads.at(-1)?.name ?? "", except: [] };
    });
  }

  /** The scope of those manifests and all that they follow. Null if one of them is not in the record. */
  scopeOf(hashes: readonly string[]): Scope | null {
    this.#graph ??= this.#query((db) => db.select().from(manifests).orderBy(manifests.name).all());
    const heads = this.#graph.filter(({ hash }) => hashes.includes(hash));
    if (heads.length < hashes.length) return null;
    const newest = heads.at(-1)?.name ?? "";
    const reached = new Set(heads.map(({ name }) => name));
    const except: string[] = [];
    for (const { name, parents } of this.#graph.toReversed()) {
      if (reached.delete(name)) for (const parent of parents) reached.add(parent);
      else if (name < newest) except.push(name);
    }
    return { heads, newest, except };
  }

  entries(scope: Scope, type: string, { run, runFrom, arm, kind, last = -1 }: EntryFilter): unknown[] {
    const values = { ...scopeValues(scope), type, run, runFrom, arm, kind, last };
    return this.#query((db) =>
      prepared(this.#entryQueries, values, (given) => selectEntries(db, given))
        .all(values)
        .reverse()
        .map(({ fields, checksum }) => {
          if (crc32(fields) !== checksum) throw new Database.SqliteError("bad checksum", "SQLITE_CORRUPT");
          return JSON.parse(fields);
        }),
    );
  }

  files(scope: Scope, { run, arm, suite, path }: Partial<FileHeader>): IndexedFile[] {
    const values = { ...scopeValues(scope), run, arm, suite, path };
    return this.#query((db) =>
      prepared(this.#fileQueries, values, (given) => selectFiles(db, given)).all(values),
    );
  }

  close(): void {
    this.#db?.$client.close();
    this.#db = undefined;
    this.#checksum?.close();
    this.#checksum = undefined;
    this.#entryQueries.clear();
    this.#fileQueries.clear();
  }

  #query<T>(ask: (db: Db) => T): T {
    try {
      return ask(this.#db ?? this.#open());
    } catch (error) {
      if (!(error instanceof Database.SqliteError) || this.file === IN_MEMORY) throw error;
      this.close();
      if (/CORRUPT|NOTADB|SQLITE_ERROR|CONSTRAINT/.test(error.code)) rmSync(this.file, { force: true });
      // Whether it is damaged, read-only or on a full disk, the records themselves can still be read.
      this.file = IN_MEMORY;
      return ask(this.#open());
    }
  }

  #open(): Db {
    const client = new Database(this.file);
    const db = drizzle(client);
    this.#db = db;
    try {
      if (!client.memory) this.#checksum = new IndexChecksum(client);
      this.#update(db);
    } catch (error) {
      this.close();
      throw error;
    }
    return db;
  }

  #update(db: Db): void {
    const write = (): void => {
      if (db.$client.pragma("user_version", { simple: true }) !== INDEX_VERSION) {
        db.$client.exec(`drop table if exists manifests; drop table if exists files;
          drop table if exists entries; ${CREATE_TABLES} pragma user_version = ${INDEX_VERSION}`);
      }
      syncIndex(db, this.folder);
    };
    if (this.#checksum) this.#checksum.change(write);
    else write();
  }
}

function scopeValues({ newest, except }: Scope): { newest: string; except: string | undefined } {
  return { newest, except: except.length > 0 ? JSON.stringify(except) : undefined };
}

/** Building and compiling a query costs more than running it, so each set of filters is prepared once. */
function prepared<Query>(
  known: Map<string, Query>,
  values: Record<string, unknown>,
  prepare: (given: string[]) => Query,
): Query {
  const given = Object.keys(values).filter((name) => values[name] !== undefined);
  return known.getOrInsertComputed(given.join(), () => prepare(given));
}
