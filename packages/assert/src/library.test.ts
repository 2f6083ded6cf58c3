import { resolve } from "node:path";
import { build } from "tsdown";
import { expect, test } from "vitest";

test("the root import loads no vendor SDK, Astro, SQLite or Vitest", async () => {
  const { bundles } = await build({
    config: resolve(import.meta.dirname, "../../../tsdown.library.config.ts"),
    dts: false,
    write: false,
    clean: false,
  });
  const [{ chunks }] = bundles;
  const loaded = new Set(["index.js"]);
  for (const name of loaded) {
    for (const each of chunks.find(({ fileName }) => fileName === name)?.imports ?? []) loaded.add(each);
  }
  const bundled = chunks.filter(({ fileName }) => loaded.has(fileName)).flatMap(({ moduleIds }) => moduleIds);
  expect(bundled.filter((id) => id.includes("node_modules"))).toEqual([]);
  expect([...loaded].filter((name) => !/^node:|\.js$/.test(name)).sort()).toEqual([
    "fastest-levenshtein",
    "pure-rand/generator/xoroshiro128plus",
  ]);
});
