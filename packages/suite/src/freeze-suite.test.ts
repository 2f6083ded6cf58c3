import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { generateIdentity, identityToRecipient } from "age-encryption";
import { describe, expect, test } from "vitest";
import { freezeSuite } from "./freeze-suite.ts";
import { loadFrozenSuite } from "./load-frozen-suite.ts";
import { sealCases } from "./sealed-cases.ts";

const CASES = "id,input,expected\na,1+1,2\nb,2+2,4\nc,3+3,6\n";
const EDITED = "id,input,expected\nd,4+4,8\nb,2+2,5\nc,3+3,6\n";

test("an unfrozen or edited suite is refused, and freezing again keeps unchanged items", async () => {
  const folder = tempFolder({ "s.csv": CASES });
  const file = join(folder, "s.csv");
  await expect(loadFrozenSuite(file)).rejects.toThrow('not frozen. Run "drift suite freeze"');
  const first = await freezeSuite(file);
  expect(existsSync(`${file}.lock.json`)).toBe(true);
  expect((await loadFrozenSuite(file)).hash).toBe(first.hash);

  writeFiles(folder, { "s.csv": EDITED });
  await expect(loadFrozenSuite(file)).rejects.toThrow(
    /added "d" \(\S*s\.csv:2\)\n {2}removed "a"\n {2}changed "b" \(\S*s\.csv:3\)\nUndo/,
  );
  await freezeSuite(file);
  expect((await loadFrozenSuite(file)).items[2]).toEqual(first.items[2]);
});

test("a lock edited by hand is refused", async () => {
  const folder = tempFolder({ "s.csv": CASES });
  const { lockFile } = await freezeSuite(folder);
  writeFiles(folder, { "suite.lock.json": readFileSync(lockFile, "utf8").replace('"a"', '"z"') });
  await expect(loadFrozenSuite(folder)).rejects.toThrow("the lock is damaged or was edited");
});

describe("encrypted items", async () => {
  const [key, otherKey] = [await generateIdentity(), await generateIdentity()];
  const seal = async (expected = "SECRET", more = {}) => ({
    "held-out.jsonl.age": await sealCases(
      [{ id: "h", block: "x", input: "SECRET?", expected, ...more }],
      [await identityToRecipient(key)],
    ),
  });
  const frozenFolder = async () => {
    const folder = tempFolder({ "s.csv": CASES, ...(await seal()) });
    return { folder, frozen: await freezeSuite(folder, [key]) };
  };

  test("are items with the key and labels without, under one hash", async () => {
    const { folder, frozen } = await frozenFolder();
    const opened = await loadFrozenSuite(folder, [otherKey, key]);
    expect(opened.items[3]).toMatchObject({
      id: "h",
      input: "SECRET?",
      held_out: true,
      salt: expect.any(String),
    });
    for (const identities of [[], [otherKey]]) {
      const { hash, items, locked } = await loadFrozenSuite(folder, identities);
      expect([hash, items.length]).toEqual([opened.hash, 3]);
      expect(locked).toEqual([{ id: "h", hash: opened.items[3].hash, block: "x", held_out: true }]);
    }
    expect(readFileSync(frozen.lockFile, "utf8")).not.toContain("SECRET");
  });

  test("survive a CRLF checkout, new settings and a freeze without the key", async () => {
    const { folder } = await frozenFolder();
    const armoured = readFileSync(join(folder, "held-out.jsonl.age"), "utf8").replaceAll("\n", "\r\n");
    writeFiles(folder, { "held-out.jsonl.age": armoured, "s.csv": EDITED, "suite.yaml": "scoring: number" });
    const { hash } = await freezeSuite(folder);
    expect(await loadFrozenSuite(folder, [key])).toMatchObject({ hash, items: { length: 4 } });
  });

  test("cannot be swapped or removed unnoticed where there is no key", async () => {
    const { folder } = await frozenFolder();
    writeFiles(folder, await seal("other"));
    await expect(freezeSuite(folder)).rejects.toThrow(
      "has changed since the suite was frozen, and no key here opens it",
    );
    rmSync(join(folder, "held-out.jsonl.age"));
    await expect(loadFrozenSuite(folder)).rejects.toThrow('removed "h"');
  });

  test("stay out of messages", async () => {
    const error = await freezeSuite(tempFolder(await seal("SECRET", { scoring: "number" })), [key]).catch(
      (e) => e,
    );
    expect(error.message).toMatch(/held-out\.jsonl\.age:1: "expected" does not suit/);
    expect(error.message).not.toContain("SECRET");
  });
});
