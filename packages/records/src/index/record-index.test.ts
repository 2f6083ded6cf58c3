import { cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { filesIn, reading, smallRecord } from "../fixtures/small-record.ts";

const RUNS = ["2027-01", "2027-02"];
const contents = (records) => [records.heads(), records.runs("monitor"), records.files()];
const patch = (from, to) => (file) =>
  writeFileSync(file, readFileSync(file, "latin1").replaceAll(from, to), "latin1");

test.each([
  ["deleted", (file) => rmSync(file)],
  ["emptied", (file) => writeFileSync(file, "")],
  ["overwritten", (file) => writeFileSync(file, "no database ".repeat(500))],
  ["cut short", (file) => writeFileSync(file, readFileSync(file).subarray(0, 9000))],
  ["zeroed after its first page", (file) => writeFileSync(file, readFileSync(file).fill(0, 4096))],
  ["changed in the name of a run", patch("2027-02a", "2027-02b")],
  ["changed within a ledger line", patch('"origin":"hand"', '"origin":"hund"')],
])("an index that was %s changes nothing that is read, and comes back", async (_, damage) => {
  const project = await smallRecord(RUNS);
  const index = join(project, ".drift/index.sqlite");
  const sound = reading(project, contents, false);
  damage(index);
  expect(reading(project, contents)).toEqual(sound);
  await smallRecord(["2027-03"], project);
  expect(reading(project, contents)).toEqual(reading(project, contents, false));
  expect(existsSync(index)).toBe(true);
});

test("it follows a checkout of an older commit", async () => {
  const [project, older] = [await smallRecord(["2027-01"]), tempFolder()];
  cpSync(join(project, "records"), older, { recursive: true });
  const then = reading(project, contents);
  await smallRecord(["2027-02"], project);
  rmSync(join(project, "records"), { recursive: true });
  cpSync(older, join(project, "records"), { recursive: true });
  expect(reading(project, contents)).toEqual(then);
});

test("a manifest that was lost and restored takes its old place", async () => {
  const project = await smallRecord(RUNS);
  const sound = reading(project, contents);
  const lost = join(project, filesIn(project, "manifests")[1]);
  const bytes = readFileSync(lost);
  rmSync(lost);
  reading(project, contents);
  writeFileSync(lost, bytes);
  expect(reading(project, contents)).toEqual(sound);
});

test("reading without it writes nothing", async () => {
  const project = await smallRecord(RUNS);
  rmSync(join(project, ".drift"), { recursive: true });
  expect(reading(project, (records) => records.runs("monitor"), false)).toHaveLength(2);
  expect(existsSync(join(project, ".drift"))).toBe(false);
});

test("a sound one is kept, and is not written to by a reader", async () => {
  const project = await smallRecord(RUNS);
  const written = () => statSync(join(project, ".drift/index.sqlite")).ctimeMs;
  const before = written();
  reading(project, contents);
  expect(written()).toBe(before);
});
