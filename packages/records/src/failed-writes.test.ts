import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { reading, smallRecord } from "./fixtures/small-record.ts";
import { ensureIdentity } from "./keyring.ts";
import { localFolder } from "./layout.ts";
import { MARK } from "./run.ts";
import { verifyRecords } from "./verify.ts";
import { withWriter } from "./writer.ts";

test("a key that could not be written leaves nothing in the way of the next", async () => {
  const [project, keys] = [tempFolder(), tempFolder()];
  const env = { DRIFT_KEY_FILE: join(keys, "key.txt") };
  writeFileSync(join(project, "answers.csv"), "run,arm,item,input,passed,held_out\nr,a,i,secret,true,true\n");
  await smallRecord(["2027-01"], project);
  const full = ["-c", 'ulimit -f 0; exec "$@"', "sh", process.execPath, CLI, "import", "answers.csv"];
  expect(spawnSync("/bin/sh", full, { cwd: project, env, encoding: "utf8" }).stderr).toContain("EFBIG");
  expect(await ensureIdentity(env)).toMatchObject({ created: true });
  expect(readdirSync(keys)).toEqual(["key.txt"]);
  expect(statSync(env.DRIFT_KEY_FILE).mode & 0o777).toBe(0o600);
});

test("the local folder stays out of git though its ignore file was left empty", () => {
  const project = tempFolder({ ".drift/.gitignore": "" });
  expect(readFileSync(join(localFolder(project), ".gitignore"), "utf8")).toBe("*\n");
});

test("lines whose sealing failed stay in view, and keep their order", async () => {
  const project = tempFolder();
  const reasons = (records) => records.entries(MARK).map(({ reason }) => reason);
  await withWriter(project, {}, async (writer) => {
    writer.note(MARK, { run: "x", reason: "first" });
    const inTheWay = join(project, "records/open/sealing.tmp");
    mkdirSync(inTheWay);
    await expect(writer.checkpoint()).rejects.toThrow("EISDIR");
    rmSync(inTheWay, { recursive: true });
    writer.note(MARK, { run: "x", reason: "second" });
    await writer.checkpoint();
    expect(reasons(writer.records)).toEqual(["first", "second"]);
  });
  await withWriter(project, {}, () => {});
  expect(reading(project, reasons)).toEqual(["first", "second"]);
  expect(verifyRecords(project)).toMatchObject({ problems: [], unsealed: 0 });
});
