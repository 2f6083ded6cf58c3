import Database from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { expect, test } from "vitest";
import { selectEntries } from "./queries.ts";
import { CREATE_TABLES } from "./schema.ts";

test.each([
  ["run", "entries_by_run"],
  ["run arm", "entries_by_run"],
  ["run kind", "entries_by_run"],
  ["arm", "entries_by_arm"],
  ["kind", "entries_by_kind"],
])("entries of one %s are found through %s, and not by reading the whole history", (filters, index) => {
  const client = new Database(":memory:").exec(CREATE_TABLES);
  const { sql, params } = selectEntries(drizzle(client), ["type", ...filters.split(" ")]).getQuery();
  const [step] = client.prepare(`explain query plan ${sql}`).all(params.map(() => 1));
  client.close();
  expect(step).toMatchObject({ detail: expect.stringContaining(index) });
});
