import { readdirSync } from "node:fs";
import { join } from "node:path";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { readBuilt } from "./fixtures/built-site.ts";
import { replaceFolder } from "./replace-folder.ts";

const fill = (files) => async (folder) => writeFiles(folder, files);
const contents = (out) => Object.fromEntries([...readBuilt(out)].filter(([path]) => path !== ".drift-site"));

test("a new build removes the pages of the last, and keeps what others put there", async () => {
  const out = join(tempFolder(), "site");
  await replaceFolder(out, fill({ "items/old/index.html": "old", "index.html": "1" }));
  writeFiles(out, { CNAME: "example.org", "items/note.txt": "mine" });
  await replaceFolder(out, fill({ "index.html": "2" }));
  expect(contents(out)).toEqual({ "index.html": "2", CNAME: "example.org", "items/note.txt": "mine" });
});

test("a build that fails leaves the last site whole, and nothing beside it", async () => {
  const folder = tempFolder();
  const out = join(folder, "site");
  await replaceFolder(out, fill({ "index.html": "1" }));
  const failing = async (fresh) => {
    writeFiles(fresh, { "index.html": "half" });
    throw new Error("disk full");
  };
  await expect(replaceFolder(out, failing)).rejects.toThrow("disk full");
  expect(contents(out)).toEqual({ "index.html": "1" });
  expect(readdirSync(folder)).toEqual(["site"]);
});
