import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@drift/testing/temp-folder";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LogAppender } from "./log-appender.ts";
import { followChain, formatLine, lineFields, parseLog } from "./log-line.ts";

const anyUnit = fc.nat(0xffff).map((code) => String.fromCharCode(code));
const text = fc.string({ unit: fc.oneof(anyUnit, fc.constantFrom("\n", "\r", '"', "\\", "\u2028", "😀")) });
const texts = fc.array(text, { minLength: 2, maxLength: 8 });
const SEEDED = { seed: 1, numRuns: 60 };

function write(answers) {
  const appender = new LogAppender(join(tempFolder(), "log.jsonl"));
  for (const answer of answers) appender.append("call", { answer });
  appender.close();
  return { log: readFileSync(appender.file), last: appender.last };
}
const read = (log) => [...parseLog(log, "log")].map((line) => lineFields(line).answer);

test("any text comes back as it was written, in a chain that holds", async () => {
  const property = fc.property(texts, (answers) => {
    const { log, last } = write(answers);
    expect(read(log)).toEqual(answers);
    expect(followChain(log)).toEqual({ lines: answers.length, last, broken: null });
  });
  await fc.assert(property, SEEDED);
});

test("a log cut at any byte gives every line that was whole", async () => {
  const property = fc.property(texts, fc.nat(), (answers, place) => {
    const { log } = write(answers);
    const cut = log.subarray(0, place % log.length);
    expect(read(cut)).toEqual(answers.slice(0, cut.filter((byte) => byte === 0x0a).length));
    expect(followChain(cut).broken).toBeNull();
  });
  await fc.assert(property, SEEDED);
});

test("an edit to any line but the last breaks the chain at that line", async () => {
  const property = fc.property(texts, fc.nat(), (answers, place) => {
    const lines = write(answers).log.toString().split("\n");
    const at = place % (answers.length - 1);
    lines[at] = lines[at].replace('"answer":"', '"answer":"x');
    expect(followChain(Buffer.from(lines.join("\n"))).broken).toBe(at + 1);
  });
  await fc.assert(property, SEEDED);
});

test("a newer format asks for an upgrade", () => {
  const line = formatLine(null, "call", {}).replace('"v":1', '"v":2');
  expect(() => read(Buffer.from(`${line}\n`))).toThrow("Upgrade drift");
});
