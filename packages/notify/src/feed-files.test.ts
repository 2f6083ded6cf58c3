import { concludeRuns } from "@drift/analysis/conclude-runs";
import { openRecords } from "@drift/records/open-records";
import { MARK } from "@drift/records/run";
import { withWriter } from "@drift/records/writer";
import { feedPath } from "@drift/reports/site-paths";
import { recordMonth } from "@drift/testing/record-month";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { feedFiles } from "./feed-files.ts";

function feeds(folder, title = "Watch") {
  const records = openRecords(folder);
  const files = Object.fromEntries(feedFiles(records, { title, site_url: "https://example.org/watch" }));
  records.close();
  return files;
}

const items = (files, arm) => JSON.parse(files[feedPath("json", arm)]).items;

test("a project with no runs has empty feeds", () => {
  const files = feeds(tempFolder());
  expect(Object.keys(files)).toEqual(["feed.xml", "feed.json"]);
  expect(items(files)).toEqual([]);
});

test("an arm's feed has its own changes, and a withdrawal is a new entry that replaces the claim", async () => {
  const folder = tempFolder();
  await recordMonth(folder, "2026-01", { a: 0, b: 0 });
  await recordMonth(folder, "2026-02", { a: 12, b: 0 });
  const before = feeds(folder);
  const reports = ["[Simulated] Report of run 2026-02", "[Simulated] Report of run 2026-01"];
  expect(items(before).map(({ title }) => title)).toEqual(["[Simulated] a got worse", ...reports]);
  expect(items(before, "b").map(({ title }) => title)).toEqual(reports);
  expect(items(before, "a")[0].url).toMatch(/^https:\/\/example\.org\/watch\/changes\/[\w-]+\/$/);
  expect(before["feed.xml"]).toContain("fell by 20");
  expect(JSON.stringify(before)).not.toMatch(/What is|sum-\d/);
  expect(feeds(folder)).toEqual(before);

  await withWriter(folder, {}, async (writer) => {
    writer.note(MARK, { run: "2026-02", reason: "a proxy broke" });
    await concludeRuns(writer, "2026-02");
  });
  const [latest, ...rest] = items(feeds(folder));
  expect(latest.title).toBe("[Simulated] Withdrawn: the change found in a");
  expect(latest.id).not.toBe(items(before)[0].id);
  expect(rest.map(({ title }) => title)).toEqual(reports);
});

test("markup and control characters in a name stay text", async () => {
  const folder = tempFolder();
  const arm = "<img src=x>]]>&\u0007\uffff";
  await recordMonth(folder, "2026-01", { [arm]: 0 });
  await recordMonth(folder, "2026-02", { [arm]: 12 });
  const files = feeds(folder, "R&D <b>");
  const atom = files[feedPath("xml", arm)];
  expect(atom).not.toMatch(/<img|<b>|[^\P{Cc}\n]|\uffff/u);
  expect(atom).toContain("&lt;img src=x&gt;]]&gt;&amp;\\u0007");
  expect(items(files)[0].title).toContain("<img src=x>]]>&");
  expect(items(files)[1].content_html).not.toContain("<img");
});
