import { appendFileSync, copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { tempFolder } from "@drift/testing/temp-folder";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DamagedRecordError } from "./damaged-record-error.ts";
import { filesIn, reading, rewriteLines, smallRecord } from "./fixtures/small-record.ts";
import { verifyRecords } from "./verify.ts";

async function record() {
  const project = await smallRecord(["2027-01", "2027-02"]);
  const [name] = filesIn(project, "runs/2027-01");
  return {
    project,
    name,
    file: join(project, name),
    problems: (head) => verifyRecords(project, head).problems,
  };
}
const failing = (at) => (lines) => lines.with(at, lines[at].replace('"passed":true', '"passed":false'));

test("a sound record has no fault, and holds each of its earlier heads", async () => {
  const project = await smallRecord(["2027-01"]);
  const { head } = verifyRecords(project);
  await smallRecord(["2027-02"], project);
  const now = verifyRecords(project, head.slice(0, 12).toUpperCase());
  expect(now).toMatchObject({ problems: [], manifests: 3, files: 5, lines: 28, unsealed: 0 });
  expect([now.head]).toEqual(reading(project, (records) => records.heads()));
});

test.each([
  ["an edited line", failing(3), ":4: this line was edited."],
  ["an edited last line", failing(8), ":9: this line, or one before it, was edited."],
  ["a shortened file", (lines) => lines.slice(0, 6), ": this file was shortened from 9 lines to 6."],
  [
    "a removed line",
    (lines) => lines.toSpliced(4, 1),
    ":4: this file was shortened from 9 lines to 8, next to this line.",
  ],
  ["a repeated line", (lines) => [...lines, lines[8]], ":10: this line was added after the file was sealed."],
  ["a line that is no JSON", (lines) => lines.with(2, "oops"), ":3: this line was edited."],
])("names %s, and no figure is read from that file", async (_, edit, problem) => {
  const { project, name, file, problems } = await record();
  rewriteLines(file, edit);
  expect(problems()).toEqual([name + problem]);
  expect(() => reading(project, (records) => records.armRun("2027-01", "a"))).toThrow(DamagedRecordError);
});

test("names a file that was cut in the middle of its compressed bytes", async () => {
  const { name, file, problems } = await record();
  writeFileSync(file, readFileSync(file).subarray(0, -100));
  expect(problems()).toEqual([expect.stringContaining(`${name}: this file was shortened from 9 lines`)]);
});

test("names a removed file and a removed run", async () => {
  const { project, name, problems } = await record();
  const [suite] = filesIn(project, "suites");
  rmSync(join(project, suite));
  rmSync(join(project, "records/runs/2027-01"), { recursive: true });
  expect(problems()).toEqual([
    `${suite}: this file is missing.`,
    `Run 2027-01 is missing: all of its files are gone, such as ${name}.`,
  ]);
});

test("a run that went with its manifest is missed by the next manifest, and the newest by --head", async () => {
  const { project, problems } = await record();
  const { head } = verifyRecords(project);
  const [, first, second] = filesIn(project, "manifests");
  const remove = (manifest) => {
    const { files } = JSON.parse(readFileSync(join(project, manifest), "utf8"));
    for (const { path } of files) rmSync(join(project, "records", path));
    rmSync(join(project, manifest));
  };
  remove(first);
  expect(problems()).toEqual([`${first}: this manifest is missing, though ${basename(second)} follows it.`]);
  remove(second);
  expect(problems()).toEqual([]);
  expect(problems(head)).toEqual([expect.stringContaining(`No manifest has the hash ${head}`)]);
});

test("names an edited manifest and a file that none names", async () => {
  const { project, file, problems } = await record();
  copyFileSync(file, join(project, "records/runs/copy.jsonl.gz"));
  expect(problems()).toEqual([expect.stringContaining("records/runs/copy.jsonl.gz: no manifest names")]);
  const newest = filesIn(project, "manifests").at(-1);
  appendFileSync(join(project, newest), " ");
  expect(problems()[0]).toBe(`${newest}: this manifest was edited.`);
});

test("any one changed byte of any file is found", async () => {
  const { project, problems } = await record();
  const names = fc.constantFrom(...filesIn(project, ""));
  const flipped = fc.property(names, fc.nat(), fc.integer({ min: 1, max: 255 }), (name, place, mask) => {
    const original = readFileSync(join(project, name));
    const changed = Buffer.from(original);
    changed[place % changed.length] ^= mask;
    writeFileSync(join(project, name), changed);
    const found = problems();
    writeFileSync(join(project, name), original);
    expect(found.join()).toContain(name);
  });
  await fc.assert(flipped, { seed: 1, numRuns: 150 });
});

test("an empty folder and a head too short to mean anything are not called sound", async () => {
  expect(() => verifyRecords(tempFolder())).toThrow("no record here");
  expect(verifyRecords(tempFolder(), "0123abcd").problems).toHaveLength(1);
  expect(() => verifyRecords(tempFolder(), "")).toThrow("--head takes");
});
