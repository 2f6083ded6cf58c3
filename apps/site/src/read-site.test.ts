import { readProjectIfAny } from "@drift/project/load-project";
import { openRecords } from "@drift/records/open-records";
import { tempFolder } from "@drift/testing/temp-folder";
import { rightAnswer, WatchedProject } from "@drift/testing/watched-project";
import { expect, onTestFinished, test } from "vitest";
import { badgeFiles } from "./files/badges.ts";
import {
  configure,
  importTable,
  monthly,
  NOW,
  outage,
  recordRuns,
  wrongOn,
} from "./fixtures/sample-project.ts";
import { armPage } from "./pages/arm-pages.ts";
import { frontPage } from "./pages/front-page.ts";
import { panelVerdict } from "./panel-verdict.ts";
import { runTimes } from "./parts/run-times.ts";
import { readSite } from "./read-site.ts";
import { slotState } from "./states.ts";

function siteOf(folder, now = NOW) {
  const records = openRecords(folder);
  onTestFinished(() => records.close());
  return readSite({ records, project: readProjectIfAny(folder), now: new Date(now), subscribeUrl: null });
}

const states = ({ arms }) => arms.map(({ state }) => `${state.tone}: ${state.words}`);
const strip = ({ slots, changes }) => slots.map((slot) => slotState(slot, changes).tone);
const times = (site) => Object.fromEntries(runTimes(site).map(({ label, value }) => [label, value]));
const isGreen = (site) => new Map(badgeFiles(site)).get("badges/all.svg")?.includes("#2f7456");

async function dueIn(project, month) {
  for (let day = 1; day <= 5; day++) await project.due(`${month}-0${day}`);
}

test("green needs a second run, and does not outlast the record", async () => {
  const folder = tempFolder();
  configure(folder, ["a"]);
  expect(states(siteOf(folder))).toEqual(["unknown: Not measured yet"]);
  await recordRuns(folder, [monthly(1, [{ id: "a" }])]);
  expect(states(siteOf(folder, "2026-01-10"))).toEqual(["waiting: Collecting baseline"]);
  expect(isGreen(siteOf(folder, "2026-01-10"))).toBe(false);
  await recordRuns(folder, [monthly(2, [{ id: "a" }])]);
  const fresh = siteOf(folder, "2026-02-10");
  expect(isGreen(fresh)).toBe(true);
  expect(frontPage(fresh).lead).toMatch(/^A drop of .* points or more would probably have been caught/);
  const stale = siteOf(folder, "2026-06-01");
  expect(states(stale)).toEqual(["unknown: Overdue"]);
  expect(panelVerdict(stale).headline).toBe("Not measured since 5 February 2026: a.");
});

test("an outage or a missed run is never green, and the headline counts it", async () => {
  const folder = tempFolder();
  const both = [{ id: "a" }, { id: "b" }];
  await recordRuns(folder, [
    monthly(1, both),
    monthly(2, both),
    monthly(4, [{ id: "a" }, { id: "b", script: outage }]),
    monthly(5, [{ id: "a" }, { id: "b", script: outage }]),
  ]);
  const site = siteOf(folder, "2026-05-10");
  expect(states(site)).toEqual(["steady: No change detected", "unknown: Too few answers"]);
  expect(strip(site.arms[1])).toEqual(["waiting", "steady", "gap", "unknown", "unknown"]);
  expect(panelVerdict(site).headline).toBe("No change detected in a; 1 not judged.");
  expect(isGreen(site)).toBe(false);
});

test("the schedule gives the next run, and says when it is overdue or a model is retired", async () => {
  const answer = { answer: rightAnswer, endsAt: new Date("2027-02-20T00:00Z") };
  const project = await WatchedProject.start({
    arms: [{ id: "old", provider: "anthropic", answer }, { id: "b" }],
  });
  await dueIn(project, "2027-01");
  const first = siteOf(project.folder, "2027-01-20");
  expect(times(first)).toMatchObject({
    "Next run": "1 February 2027 (UTC)",
    "First verdict expected": "5 February 2027 (UTC)",
  });
  expect(first.staleAfter).toBe("2027-02-03T00:00:00.000Z");
  expect(JSON.stringify(armPage(first, first.arms[0]))).toContain("will retire it on 20 February 2027");

  await dueIn(project, "2027-02");
  expect(isGreen(siteOf(project.folder, "2027-03-02"))).toBe(true);
  const late = siteOf(project.folder, "2027-03-03");
  expect(states(late)).toEqual(["unknown: Overdue", "unknown: Overdue"]);
  expect(times(late)["Next run"]).toBe("Overdue since 3 March 2027 (UTC)");
  expect(strip(late.arms[1])).toEqual(["waiting", "steady", "gap"]);

  await dueIn(project, "2027-03");
  const retired = siteOf(project.folder, project.now);
  expect(states(retired)).toEqual(["unknown: Retired", "steady: No change detected"]);
  expect(panelVerdict(retired).rest).toContain("Not measured since 5 February 2027: old.");
});

test("a canary's alarm changes the verdict between runs, and its missed days are gaps", async () => {
  let word = "usual";
  const answer = (call) => (call.input.includes("plus one") ? rightAnswer(call) : word);
  const project = await WatchedProject.start({ arms: [{ id: "a", answer }], config: { canary: true } });
  for (let day = 1; day <= 18; day++) {
    if (day === 17) word = "other";
    if (day !== 15) await project.due(`2027-01-${String(day).padStart(2, "0")}`);
  }
  const site = siteOf(project.folder, "2027-01-21");
  expect(site.arms[0]).toMatchObject({ basis: "canary", state: { tone: "changed" } });
  expect(panelVerdict(site).headline).toContain("canary");
  expect(times(site)["Last daily canary"]).toBe("18 January 2027 (UTC)");
  expect(JSON.stringify(armPage(site, site.arms[0]))).toContain("3 days missing");
});

test("a change stays open through an outage, and the model's row remembers it afterwards", async () => {
  const folder = tempFolder();
  const worse = [{ id: "a", script: wrongOn((place) => place < 12) }];
  const front = (now) => JSON.stringify(frontPage(siteOf(folder, now)));
  await recordRuns(folder, [
    monthly(1, [{ id: "a" }]),
    monthly(2, worse),
    monthly(3, [{ id: "a", script: outage }]),
  ]);
  expect(front("2026-03-10")).toContain("Open changes");
  await recordRuns(folder, [monthly(4, worse)]);
  expect(front("2026-04-10")).not.toContain("Open changes");
  expect(front("2026-04-10")).toContain("Change seen: 1 February 2026");
});

test("imported runs say so, and never fall overdue", async () => {
  const folder = tempFolder();
  const rows = ["2023-03", "2023-06"].flatMap((run) =>
    Array.from({ length: 20 }, (_, item) => `${run},m,q${item},true,${run}-01T00:00:00Z`),
  );
  await importTable(folder, ["run,arm,item,passed,at", ...rows].join("\n"));
  const site = siteOf(folder);
  expect(site.notes).toEqual([expect.stringMatching(/^Imported:/)]);
  expect(site.staleAfter).toBeNull();
  expect(states(site)[0]).not.toContain("Overdue");
});
