import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../temp-folder.ts";
import { Witness } from "./witness.ts";

const HEADER = '{"type":"file","path":"ledger/a.jsonl.gz"}\n';

test.each([
  ["a lost line", (file) => writeFileSync(file, HEADER), "has lost or changed"],
  ["a changed line", (file) => writeFileSync(file, `${HEADER}{"type":"mark"}\n`), "has lost or changed"],
  ["a lost file", rmSync, "is gone"],
])("the fault run would notice %s", (_, spoil, message) => {
  const folder = tempFolder({ "a.jsonl": `${HEADER}{"type":"call"}\n{"torn` });
  const witness = new Witness(folder);
  expect(witness.look()).toMatchObject([{ type: "file" }, { type: "call" }]);
  spoil(join(folder, "a.jsonl"));
  expect(() => witness.look()).toThrow(message);
});
