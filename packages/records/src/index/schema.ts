import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Raise it with any change here. An index of another version is thrown away and rebuilt. */
export const INDEX_VERSION = 2;

export const manifests = sqliteTable("manifests", {
  name: text().primaryKey(),
  hash: text().notNull(),
  parents: text({ mode: "json" }).$type<string[]>().notNull(),
  head: integer({ mode: "boolean" }).notNull(),
});

/** Two clones may each have sealed the same dead writer's file. It then has a row for each manifest. */
export const files = sqliteTable("files", {
  path: text().notNull(),
  manifest: text().notNull(),
  sha256: text().notNull(),
  bytes: integer().notNull(),
  run: text(),
  arm: text(),
  suite: text(),
  recovered: integer({ mode: "boolean" }).notNull(),
});

export const entries = sqliteTable("entries", {
  id: integer().primaryKey(),
  manifest: text().notNull(),
  path: text().notNull(),
  type: text().notNull(),
  run: text(),
  arm: text(),
  kind: text(),
  fields: text().notNull(),
  checksum: integer().notNull(),
});

export const CREATE_TABLES = `
  create table if not exists manifests
    (name text primary key, hash text not null, parents text not null, head integer not null);
  create index if not exists manifests_by_head on manifests (head, name);
  create table if not exists files
    (path text not null, manifest text not null, sha256 text not null, bytes integer not null,
     run text, arm text, suite text, recovered integer not null, primary key (path, manifest));
  create index if not exists files_by_run on files (run, manifest);
  create index if not exists files_by_suite on files (suite, manifest) where suite is not null;
  create table if not exists entries
    (id integer primary key, manifest text not null, path text not null, type text not null,
     run text, arm text, kind text, fields text not null, checksum integer not null);
  create index if not exists entries_by_type on entries (type, manifest);
  create index if not exists entries_by_run on entries (type, run, manifest);
  create index if not exists entries_by_arm on entries (type, arm, manifest);
  create index if not exists entries_by_kind on entries (type, kind, manifest);
`;
