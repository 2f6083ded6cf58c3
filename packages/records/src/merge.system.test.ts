import { execFileSync } from "node:child_process";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { killedRecord, reading, smallRecord } from "./fixtures/small-record.ts";
import { RUN } from "./run.ts";
import { verifyRecords } from "./verify.ts";

const SETTINGS = [
  "user.name=test",
  "user.email=test@example.org",
  "core.autocrlf=true",
  "commit.gpgsign=false",
];
const git = (cwd, ...args) =>
  execFileSync("git", [...SETTINGS.flatMap((each) => ["-c", each]), ...args], {
    cwd,
    stdio: "pipe",
  }).toString();

function commit(folder) {
  git(folder, "add", "-A");
  git(folder, "commit", "-m", "Add records");
}

/** Each of two clones adds a run, and the first pulls the second's. Returns their heads before that. */
async function diverge(ours) {
  const theirs = tempFolder();
  git(ours, "init");
  commit(ours);
  git(theirs, "clone", ours, ".");
  commit(await smallRecord(["2027-02"], ours));
  commit(await smallRecord(["2027-03"], theirs));
  const heads = [ours, theirs].map((clone) => reading(clone, (records) => records.heads()));
  git(ours, "pull", "--no-rebase", "--no-edit", theirs);
  return heads;
}
const runIds = (records) =>
  records
    .entries(RUN)
    .map(({ run }) => run)
    .sort();

test("two clones merge without conflict, and the next writer joins their chains", async () => {
  const project = await smallRecord(["2027-01"]);
  await diverge(project);
  expect(git(project, "ls-files")).not.toContain(".drift");
  expect(verifyRecords(project).problems).toEqual([]);
  expect(reading(project, (records) => records.heads())).toHaveLength(2);
  await smallRecord(["2027-04"], project);
  expect(reading(project, (records) => records.heads())).toHaveLength(1);
  expect(reading(project, runIds)).toEqual(["2027-01", "2027-02", "2027-03", "2027-04"]);
});

test.each([true, false])(
  "files that both clones recovered count once, on either side (index: %s)",
  async (index) => {
    const project = await killedRecord();
    const [ours, theirs] = await diverge(project);
    expect(verifyRecords(project).problems).toEqual([]);
    const seen = (records) => [runIds(records), [...records.calls("2027-01", "a")].length];
    expect(
      reading(project, (records) => [records, records.asOf(ours), records.asOf(theirs)].map(seen), index),
    ).toEqual([
      [["2027-01", "2027-02", "2027-03"], 8],
      [["2027-01", "2027-02"], 8],
      [["2027-01", "2027-03"], 8],
    ]);
  },
);
