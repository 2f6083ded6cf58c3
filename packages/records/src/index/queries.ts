import { and, desc, eq, gte, lt, lte, type SQL, sql } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import { alias, type SQLiteColumn } from "drizzle-orm/sqlite-core";
import { entries, files } from "./schema.ts";

/** The names of the placeholders that a query will get values for. The others filter nothing. */
type Given = readonly string[];

/** The newest first. */
export function selectEntries(db: BetterSQLite3Database, given: Given) {
  // A run has few entries, and an arm or a kind ever more. SQLite cannot know that, and would search by those.
  const searched = !given.includes("run");
  const wanted = and(
    ...[entries.type, entries.run].map((column) => matches(column, given)),
    ...[entries.arm, entries.kind].map((column) => matches(column, given, searched)),
    given.includes("runFrom") ? gte(entries.run, sql.placeholder("runFrom")) : undefined,
    firstWithin(entries, given),
  );
  return (
    db
      .select({ fields: entries.fields, checksum: entries.checksum })
      .from(entries)
      .where(wanted)
      .orderBy(desc(entries.manifest), desc(entries.id))
      // SQLite compiles a statement afresh for each value of a bare parameter here, but not of an expression.
      .limit(sql`${sql.placeholder("last")} + 0` as never)
      .prepare()
  );
}

export function selectFiles(db: BetterSQLite3Database, given: Given) {
  const wanted = and(
    ...[files.run, files.arm, files.suite, files.path].map((column) => matches(column, given)),
    firstWithin(files, given),
  );
  return db.select().from(files).where(wanted).orderBy(files.manifest, files.path).prepare();
}

/** A plus sign keeps SQLite from using a column's index (sqlite.org/optoverview.html#uplus). */
function matches(column: SQLiteColumn, given: Given, searched = true): SQL | undefined {
  if (!given.includes(column.name)) return undefined;
  return eq(searched ? sql`${column}` : sql`+${column}`, sql.placeholder(column.name));
}

/** A file that several manifests of the scope name counts once, under the first. */
function firstWithin({ path, manifest }: typeof files | typeof entries, given: Given): SQL | undefined {
  const twin = alias(files, "twin");
  const earlier = and(eq(twin.path, path), lt(twin.manifest, manifest), within(twin.manifest, given));
  return and(within(manifest, given), sql`not exists (select 1 from ${files} twin where ${earlier})`);
}

function within(column: SQLiteColumn, given: Given): SQL | undefined {
  const notExcepted = sql`${column} not in (select value from json_each(${sql.placeholder("except")}))`;
  return and(lte(column, sql.placeholder("newest")), given.includes("except") ? notExcepted : undefined);
}
