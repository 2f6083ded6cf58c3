import { readFileSync } from "node:fs";
import { join } from "node:path";
import { recordMonth } from "@drift/testing/record-month";
import type { Script } from "@drift/testing/record-run";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";

/** What the command prints, on one line. It must exit 0. */
async function said(folder: string, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await runDrift(folder, args);
  expect(code, stderr).toBe(0);
  return stdout.replace(/\s+/g, " ");
}

async function changedRecord(lost: number): Promise<string> {
  const folder = tempFolder();
  await recordMonth(folder, "2027-01", { moved: 0, held: 0 });
  await recordMonth(folder, "2027-02", { moved: lost, held: 0 });
  return folder;
}

test("a change is reported with its block, listed, and withdrawn by a mark", async () => {
  const folder = await changedRecord(12);
  const report = await said(folder, "report");
  expect(report).toContain("Simulated: ");
  expect(report).toMatch(/Changed: moved\. No change detected in held\. A drop of [\d.]+ points/);
  expect(report).toMatch(/fell by 20\.0 points \(likely .* fell by 40\.0 points \(likely [^)]+\) in "small"/);
  await said(folder, "report", "--month", "2027-01", "--out", "out/first.md");
  expect(readFileSync(join(folder, "out/first.md"), "utf8")).toMatch(/^# Run 2027-01\n.*\| baseline +\|/s);

  const changes = JSON.parse(await said(folder, "changes", "--json"));
  expect(changes).toMatchObject([{ arm: "moved", run: "2027-02", confirmed: true }]);
  expect(await said(folder, "mark", "--run", "2027-02", "--arm", "moved", "--reason", "proxy")).toContain(
    `Withdrawn: the change in moved (run 2027-02, id ${changes[0].id})`,
  );
  expect(await said(folder, "changes")).toMatch(/No change is on record.* 1 withdrawn change/);
  expect(await said(folder, "replay")).toContain("rebuilt 2 summaries, byte for byte");
});

test("explain shows answers before and after, and promises no more items than it can show", async () => {
  const folder = await changedRecord(55);
  const first = await said(folder, "explain", "--limit", "1");
  expect(first).toContain(
    "What is 0 plus 1? Expected: 1 Before, 5 of 5 calls, right: │ 1 After, 5 of 5 calls, wrong: │ 0",
  );
  expect(first).toMatch(/Shown: 1 of the 55 items.* --limit shows up to 50\./);
  const all = await said(folder, "explain", "moved", "--limit", "99");
  expect(all).toContain("Shown: 50 of the 55 items");
  expect(all).not.toContain("--limit");
  expect(await runDrift(folder, ["explain", "--arm", "held"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('No change fits "held"'),
  });
});

test("an outage on the hardest items shows as errors, and never as 100%", async () => {
  const folder = tempFolder();
  await recordMonth(folder, "2027-01", { a: 24 });
  const script: Script = ({ expected }, { place }) =>
    place < 24 ? { outcome: "failed", cause: "provider", status: 503 } : String(expected);
  await recordMonth(folder, "2027-02", {}, { arms: [{ id: "a", script }] });
  const report = await said(folder, "report");
  expect(report).toMatch(/not judged: too few answers 36 of 60 graded .* 120 of 300 calls failed/);
  expect(report.slice(0, report.indexOf("Text stability"))).not.toMatch(/100\.0%|No change|no drift|NaN/);
});

test("answers that were cut off in several arms are one note, with the way to mend it", async () => {
  const folder = tempFolder();
  const script: Script = ({ expected }, { place }) =>
    place ? String(expected) : { outcome: "cut_off", text: "First" };
  await recordMonth(folder, "2027-01", {}, { arms: ["a", "b"].map((id) => ({ id, script })) });
  expect(await said(folder, "report", "--brief")).toContain(
    "not graded: 5 of 300 for a and 5 of 300 for b. Raising an arm's max_tokens",
  );
});

test.each(["report", "replay", "verify", "explain", "traces"])(
  "%s exits 2 where there is no record",
  async (command) => {
    expect(await runDrift(tempFolder(), [command])).toMatchObject({ code: 2, stdout: "" });
  },
);
