import * as fc from "fast-check";
import { expect, test } from "vitest";
import { armPath, feedPath, siteUrl, slug } from "./site-paths.ts";

test("a plain id is its own slug", () => {
  expect(armPath("gpt-4.1")).toBe("arms/gpt-4.1/");
  expect(siteUrl("https://example.org/watch", feedPath("xml", "a"))).toBe(
    "https://example.org/watch/arms/a/feed.xml",
  );
});

test("ids that a file system or a URL would confuse get different slugs", () => {
  const ids = [
    "a b",
    "a-b",
    "A-b",
    "a/b",
    "..",
    ".",
    "",
    "con",
    "index.html",
    "\ud800",
    "\ud801",
    slug("a b"),
  ];
  expect(new Set(ids.map(slug)).size).toBe(ids.length);
  expect(ids.filter((id) => slug(id) === id)).toEqual(["a-b"]);
});

test("any id makes one short, safe segment", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 300 }), (id) => {
      expect(slug(id)).toMatch(/^[a-z0-9][a-z0-9.-]{0,59}$/);
    }),
    { seed: 1 },
  );
});
