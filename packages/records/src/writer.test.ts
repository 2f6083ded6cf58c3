import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { recordRun } from "@drift/testing/record-run";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, onTestFinished, test, vi } from "vitest";
import { filesIn, killedRecord, reading, smallRecord, smallRun } from "./fixtures/small-record.ts";
import { RecordBusyError } from "./record-busy-error.ts";
import { MARK } from "./run.ts";
import { verifyRecords } from "./verify.ts";
import { withWriter } from "./writer.ts";

const calls = (project) => reading(project, (records) => [...records.calls("2027-01", "a")]);
const resume = (project) => withWriter(project, {}, () => {});

test("a killed writer's lines are read at once and sealed by the next, and a torn line is passed over", async () => {
  const project = await killedRecord();
  for (const name of filesIn(project, "open")) appendFileSync(join(project, name), '{"v":1,"prev":"ab');
  writeFileSync(join(project, "records/open/unborn.jsonl"), '{"v":1,');
  const before = calls(project);
  expect(before).toHaveLength(8);
  expect(verifyRecords(project)).toMatchObject({ problems: [], unsealed: 3 });

  await withWriter(project, {}, (writer) => writer.appendCall({ ...before[0], repeat: 3 }, "none"));
  expect(calls(project).slice(0, 8)).toEqual(before);
  expect(calls(project)).toHaveLength(9);
  expect(verifyRecords(project)).toMatchObject({ problems: [], unsealed: 0 });
  expect(reading(project, (records) => records.files("2027-01"))).toMatchObject([
    { recovered: true },
    { recovered: false },
  ]);
});

test.each(["before", "after"])(
  "a kill while sealing, %s the manifest, loses and doubles nothing",
  async (when) => {
    const project = await killedRecord();
    const open = tempFolder();
    cpSync(join(project, "records/open"), open, { recursive: true });
    await resume(project);
    cpSync(open, join(project, "records/open"), { recursive: true });
    if (when === "before") rmSync(join(project, filesIn(project, "manifests").at(-1)));
    for (const _ of ["killed", "resumed"]) {
      expect(verifyRecords(project).problems).toEqual([]);
      expect(calls(project)).toHaveLength(8);
      await resume(project);
    }
    expect(filesIn(project, "open")).toEqual([]);
  },
);

test("an edited open file is named, and is not sealed as if it were sound", async () => {
  const project = await killedRecord();
  const name = filesIn(project, "open").at(-1);
  writeFileSync(
    join(project, name),
    readFileSync(join(project, name), "utf8").replace('"text":"1"', '"text":"7"'),
  );
  expect(verifyRecords(project).problems).toEqual([`${name}:2: this line was edited.`]);
  await expect(resume(project)).rejects.toThrow(`${name}:2`);
});

test("a second writer is refused while the first works, and a reader is not", async () => {
  const project = tempFolder();
  await withWriter(project, {}, async (writer) => {
    await recordRun(writer, smallRun("2027-01"));
    await expect(resume(project)).rejects.toThrow(RecordBusyError);
    expect(calls(project)).toHaveLength(8);
  });
  await resume(project);
  expect(verifyRecords(project)).toMatchObject({ problems: [], unsealed: 0 });
});

test("another process's lock holds, and ends the moment it is killed", async () => {
  const project = await smallRecord(["2027-01"]);
  const script = `globalThis.lock = new (require("better-sqlite3"))(process.argv[1]);
    lock.exec("begin exclusive"); console.log("held"); process.stdin.resume()`;
  const holder = spawn(process.execPath, ["-e", script, join(project, ".drift/writer.lock")]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, "data");
  await expect(resume(project)).rejects.toThrow(RecordBusyError);
  holder.kill("SIGKILL");
  await once(holder, "exit");
  await expect(resume(project)).resolves.toBeUndefined();
});

test("work that throws still has its lines sealed", async () => {
  const project = tempFolder();
  const failing = withWriter(project, {}, (writer) => {
    writer.note(MARK, { run: "x", reason: "kept" });
    throw new Error("stop");
  });
  await expect(failing).rejects.toThrow("stop");
  expect(verifyRecords(project)).toMatchObject({ problems: [], files: 1, unsealed: 0 });
});

test("of two answers to a call the earlier counts, and both are costed", async () => {
  const project = await smallRecord(["2027-01"]);
  const again = smallRun("2027-01", { day: "2027-01-02", arms: [{ id: "a", script: () => "0" }] });
  await withWriter(project, {}, (writer) => recordRun(writer, again));
  const armRun = reading(project, (records) => records.armRun("2027-01", "a"));
  expect(armRun.calls.map(({ grade }) => grade.passed)).toEqual(Array(8).fill(true));
  expect(armRun.cost_usd).toBeCloseTo(0.0016);
});

test("a call that was read from the record can be written again without breaking the chain", async () => {
  const project = await smallRecord(["2027-01"]);
  const [, call] = calls(project);
  await withWriter(project, {}, (writer) => writer.appendCall({ ...call, repeat: 3 }, "none"));
  expect(verifyRecords(project).problems).toEqual([]);
});

test("any id stays inside the record, and apart from its look-alikes", async () => {
  const project = tempFolder();
  const ids = ["../../up", "a/b", "a b", "..", "CON", "x".repeat(300)];
  await withWriter(project, {}, async (writer) => {
    for (const id of ids) await recordRun(writer, smallRun(id, { day: "2027-01-01", arms: [{ id }] }));
  });
  expect(filesIn(project, "runs")).toHaveLength(ids.length);
  expect(reading(project, (records) => ids.map((id) => [...records.calls(id, id)].length))).toEqual(
    ids.map(() => 8),
  );
});

test("a writer's time follows the clock forward, and never back", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2027-02-01T06:00Z") });
  onTestFinished(() => void vi.useRealTimers());
  await withWriter(tempFolder(), {}, ({ now }) => {
    vi.setSystemTime("2027-01-20T06:00Z");
    expect(now().toISOString()).toMatch(/^2027-02-01T06/);
    vi.setSystemTime("2027-02-01T09:00Z");
    expect(now().toISOString()).toMatch(/^2027-02-01T09/);
  });
});
