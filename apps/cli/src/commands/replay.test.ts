import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { concludeRuns } from "@drift/analysis/conclude-runs";
import { SUMMARY } from "@drift/analysis/summary/conclusion";
import { grade } from "@drift/graders/grade";
import { filesIn, rewriteLines } from "@drift/records/fixtures/small-record";
import { withWriter } from "@drift/records/writer";
import { recordMonth } from "@drift/testing/record-month";
import { madeUpItem, recordRun, type Script, sumItems } from "@drift/testing/record-run";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";

const stored = (folder: string) =>
  filesIn(folder, "").map((name) => [name, readFileSync(join(folder, name), "base64")]);
const prose = ({ stdout }: { stdout: string }) => stdout.replace(/\s+/g, " ");

/** One month, whose first answer is right but stands on record as wrong, by that version of its grader. */
async function misgraded(grader?: string): Promise<string> {
  const folder = tempFolder();
  const script: Script = (item, { place }) => ({
    text: String(item.expected),
    ...(place === 0 && { grade: { ...grade(item, { text: "0" }), ...(grader && { grader }) } }),
  });
  await recordMonth(folder, "2027-01", {}, { arms: [{ id: "a", script }] });
  return folder;
}

test("a sound record replays, unfinished run and all, without its index and without a write", async () => {
  const folder = tempFolder();
  await recordMonth(folder, "2027-01", { a: 0 });
  const arms = [{ id: "a", script: ((_, { place }) => (place < 3 ? "1" : null)) as Script }];
  await withWriter(folder, {}, (writer) =>
    recordRun(writer, { run: "2027-02", day: "2027-02-01", items: sumItems(60), arms }),
  );
  rmSync(join(folder, ".drift"), { recursive: true });
  const before = stored(folder);
  const replayed = await runDrift(folder, ["replay"]);
  expect(replayed.code).toBe(0);
  expect(prose(replayed)).toMatch(
    /Graded 315 answers again, and rebuilt 1 summary, byte for byte.* latest calls of 2027-02/,
  );
  const report = await runDrift(folder, ["report", "--brief"]);
  expect(report).toMatchObject({ code: 0, stdout: expect.stringContaining("not judged: unfinished") });
  expect(stored(folder)).toEqual(before);
});

test("a grade that the same grader does not give again exits 1, and stays as it was", async () => {
  const folder = await misgraded();
  const before = stored(folder);
  const replayed = await runDrift(folder, ["replay"]);
  expect(replayed.code).toBe(1);
  expect(prose(replayed)).toContain(
    'a, item sum-0, repeat 1: "passed" is false on record, and true on replay',
  );
  expect(stored(folder)).toEqual(before);
});

test.each([
  ["this method", {}, 1],
  ["an older method", { method: 0 }, 3],
])("a summary with another figure, made by %s, is named", async (_, version, code) => {
  const folder = tempFolder();
  await recordMonth(folder, "2027-01", { a: 0 });
  await withWriter(folder, {}, (writer) => {
    for (const noted of writer.records.entries(SUMMARY)) {
      writer.note(SUMMARY, { ...noted, summary: { ...noted.summary, ...version, calls: 7 } });
    }
  });
  const replayed = await runDrift(folder, ["replay"]);
  expect(replayed.code).toBe(code);
  expect(prose(replayed)).toContain("Run 2027-01: calls is 7 on record, and 300 on replay");
});

test("an older grader's grade exits 3, until regrade adds the new one", async () => {
  const folder = await misgraded("number@0");
  const before = stored(folder);
  expect((await runDrift(folder, ["replay"])).code).toBe(3);
  const regraded = await runDrift(folder, ["regrade", "--json"]);
  expect(JSON.parse(regraded.stdout)).toMatchObject({ regraded: 5, flipped: 5, runs: ["2027-01"] });
  expect((await runDrift(folder, ["replay"])).code).toBe(0);
  expect(stored(folder)).toEqual(expect.arrayContaining(before));
});

test("an edited answer fails replay, and verify names its line; --head finds a record that was cut back", async () => {
  const folder = tempFolder();
  await recordMonth(folder, "2027-01", { a: 0 });
  const sound = await runDrift(folder, ["verify"]);
  const head = /Newest manifest: (\w+)/.exec(sound.stdout)?.[1] ?? "";
  expect(await runDrift(folder, ["verify", "--head", head])).toEqual({ ...sound, code: 0 });
  const manifest = filesIn(folder, "manifests").at(-1) ?? "";
  for (const { path } of JSON.parse(readFileSync(join(folder, manifest), "utf8")).files)
    rmSync(join(folder, "records", path));
  rmSync(join(folder, manifest));
  const [file = ""] = filesIn(folder, "runs");
  rewriteLines(join(folder, file), (lines) => lines.map((line) => line.replace('"text":"3"', '"text":"4"')));
  const verified = await runDrift(folder, ["verify", "--head", head]);
  expect(verified.code).toBe(1);
  expect(verified.stdout.split("\n").slice(0, 2)).toEqual([
    `${file}:4: this line was edited.`,
    expect.stringContaining(`No manifest has the hash ${head}`),
  ]);
  expect(await runDrift(folder, ["replay"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(file),
  });
});

test("held-out items give the same figures with and without the key, and their text is in no output", async () => {
  const folder = tempFolder();
  const key = { DRIFT_KEY_FILE: join(tempFolder(), "key.txt") };
  const hidden = madeUpItem("hidden", {
    held_out: true,
    input: "secret",
    scoring: "exact_match",
    expected: "secret",
  });
  const script: Script = (item) => ({
    text: String(item.expected),
    grade: {
      ...grade(item, { text: String(item.expected) }),
      ...(item.held_out && { grader: "exact_match@0" }),
    },
  });
  await withWriter(folder, { env: key }, async (writer) => {
    await recordRun(writer, {
      run: "r",
      day: "2027-01-01",
      items: [...sumItems(4), hidden],
      arms: [{ id: "a", script }],
    });
    await concludeRuns(writer, "r");
  });
  for (const command of [["report", "--json"], ["replay"], ["export"]]) {
    const keyless = await runDrift(folder, command);
    expect(await runDrift(folder, command, key)).toEqual({ ...keyless, code: 0 });
    expect(keyless.stdout).not.toContain("secret");
    if (command[0] === "report") expect(JSON.parse(keyless.stdout).arms[0].held_out.accuracy.value).toBe(1);
  }
  const locked = await runDrift(folder, ["regrade"]);
  expect([locked.code, prose(locked)]).toEqual([
    3,
    expect.stringContaining("5 encrypted answers kept an older grade"),
  ]);
  const opened = await runDrift(folder, ["regrade", "--json"], key);
  expect(JSON.parse(opened.stdout)).toMatchObject({ regraded: 5, locked: 0 });
});
