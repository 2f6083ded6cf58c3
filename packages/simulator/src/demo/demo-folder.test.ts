import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { RecordBusyError } from "@drift/records/record-busy-error";
import { RUN } from "@drift/records/run";
import { withWriter } from "@drift/records/writer";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { claimDemoFolder } from "./demo-folder.ts";

const DEMO_RUN = {
  run: "2027-01",
  kind: "monitor",
  origin: "schedule",
  started_at: null,
  simulated: true,
  arms: [],
};

async function earlierDemo(run = {}) {
  const folder = join(tempFolder(), "demo");
  claimDemoFolder(folder, "first\n");
  await withWriter(folder, {}, (writer) => writer.note(RUN, { ...DEMO_RUN, ...run }));
  return folder;
}

const runsIn = (folder) => withWriter(folder, {}, ({ records }) => records.entries(RUN).length);

test("a second demo replaces the first one's record, and keeps what was put beside it", async () => {
  const folder = await earlierDemo();
  writeFiles(folder, { "notes.txt": "mine" });
  claimDemoFolder(folder, "second\n");
  expect(await runsIn(folder)).toBe(0);
  expect(readFileSync(join(folder, "drift.yaml"), "utf8")).toBe("second\n");
  expect(existsSync(join(folder, "notes.txt"))).toBe(true);
});

test.each([{ simulated: false }, { origin: "import" }])("a record with a run of %j is kept", async (run) => {
  const folder = await earlierDemo(run);
  expect(() => claimDemoFolder(folder, "second\n")).toThrow("left alone");
  expect(await runsIn(folder)).toBe(1);
});

test("an edited drift.yaml is kept", async () => {
  const folder = await earlierDemo();
  appendFileSync(join(folder, "drift.yaml"), "mine\n");
  expect(() => claimDemoFolder(folder, "second\n")).toThrow("left alone");
  expect(readFileSync(join(folder, "drift.yaml"), "utf8")).toBe("first\nmine\n");
});

test("a demo that is under way is not disturbed", async () => {
  const folder = await earlierDemo();
  await withWriter(folder, {}, () => expect(() => claimDemoFolder(folder, "")).toThrow(RecordBusyError));
  expect(await runsIn(folder)).toBe(1);
});
