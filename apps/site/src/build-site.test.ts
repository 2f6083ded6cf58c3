import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { heading, quote, table } from "@drift/reports/block";
import { armPath } from "@drift/reports/site-paths";
import { madeUpItem } from "@drift/testing/record-run";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { WatchedProject } from "@drift/testing/watched-project";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { buildSite } from "./build-site.ts";
import { brokenLinks, holding, readBuilt } from "./fixtures/built-site.ts";
import {
  HELD_OUT,
  MARKUP,
  monthly,
  NOW,
  ODD_ARM,
  recordPanel,
  recordRuns,
  wrongOn,
} from "./fixtures/sample-project.ts";

const ROOT = "https://example.org/watch/";

describe("a panel with a change, an outage and markup in every text", () => {
  const folder = mkdtempSync(join(tmpdir(), "drift-test-"));
  let files = new Map<string, string>();
  const file = (path) => files.get(path) ?? expect.unreachable(`${path} was not built`);

  beforeAll(async () => {
    await recordPanel(folder);
    const blocks = [heading(MARKUP), table([MARKUP], [[MARKUP]]), quote(MARKUP, MARKUP)];
    const report = { id: "../a b", title: MARKUP, summary: MARKUP, simulated: true, imported: false, blocks };
    const sections = [
      { title: "Extras", folder: "extras", lead: "More.", pages: () => [report] },
      { title: "Nothing yet", folder: "nothing", lead: "None.", pages: () => [] },
    ];
    await buildSite({ folder, out: join(folder, "site"), now: NOW, sections });
    files = readBuilt(join(folder, "site"));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test("the front page, the model's page, its badge and the API agree", () => {
    expect(file("index.html")).toContain("<h1>north-alias got worse.</h1>");
    const { arms } = JSON.parse(file("api/status.json"));
    expect(arms.map(({ state }) => state)).toEqual(["steady", "changed", "unknown", "steady"]);
    for (const { id, words } of arms) expect(file(`${armPath(id)}index.html`)).toContain(`</i>${words}<`);
    expect(file("badges/arms/north-alias.svg")).toContain("changed: worse (2026-04, simulated)");
    const size = "fell by 22.0 points (likely 21.1 to 22.8)";
    for (const path of ["", "arms/north-alias/", "runs/2026-04/", `changes/${arms[1].change}/`])
      expect(file(`${path}index.html`)).toContain(size);
  });

  test("markup and control characters stay text", () => {
    expect(holding(files, "&lt;script&gt;window.ran").length).toBeGreaterThan(5);
    expect(holding(files, "\\u001b[31m\\u0007\\u202e")).toContain("items/sum-0/index.html");
    for (const [path, content] of files) {
      if (!/\.(html|svg)$/.test(path)) continue;
      // An attribute's value may hold angle brackets. One that had ended early would leave them here.
      expect(content.replace(/="[^"]*"/g, ""), path).not.toMatch(/<img src=x|<script>window|<[biu]>odd/);
      expect(content, path).not.toMatch(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/u);
    }
    expect(files.has(`${armPath(ODD_ARM)}index.html`)).toBe(true);
  });

  test("no held-out item, vendor's error or local path is in any file", () => {
    for (const secret of [...Object.values(HELD_OUT), "secret-host", folder])
      expect(holding(files, secret), secret).toEqual([]);
    expect(file("arms/control/index.html")).toContain("Held-out accuracy");
  });

  test("under a sub-path no link is broken, and none leaves the site", () => {
    expect(brokenLinks(files, ROOT)).toEqual([]);
    const without = new Map([...files].filter(([path]) => path !== "runs/2026-02/index.html"));
    expect(brokenLinks(without, ROOT)).toContain("runs/index.html → ../runs/2026-02/index.html");
    for (const { url } of JSON.parse(file("feed.json")).items) file(`${url.slice(ROOT.length)}index.html`);
  });

  test("the front page and all that it loads are under 100 kB, and its styles fetch nothing", () => {
    const loaded = ["index.html", "site.css", "overdue.js", "icon.svg"].map(file).join("");
    expect(Buffer.byteLength(loaded)).toBeLessThan(100_000);
    expect(file("site.css")).not.toMatch(/url\(|@import/);
  });

  test("every page that shows simulated data says so", () => {
    const pages = [...files.keys()].filter((path) => path.endsWith(".html"));
    expect(pages.filter((path) => !file(path).includes("Simulated:"))).toEqual(["method/index.html"]);
  });

  test("a section is in the navigation only if it has a page, and no form is shown without a service", () => {
    expect(file("index.html")).toContain('href="extras/index.html"');
    expect(holding(files, "Nothing yet")).toEqual([]);
    expect(holding(files, "<form")).toEqual([]);
  });
});

test("a suite that is no longer published leaves its figures, and none of its items or answers", async () => {
  const folder = tempFolder();
  const items = Array.from({ length: 30 }, (_, n) =>
    madeUpItem(`private-id-${n}`, { input: `private-ask ${n}` }),
  );
  const arms = (worse) => [{ id: "a", script: wrongOn((place) => place < worse, "private-answer") }];
  await recordRuns(folder, [
    monthly(2, arms(1), { items }),
    monthly(3, arms(12), { items }),
    monthly(4, arms(24), { items, publish: false }),
  ]);
  await buildSite({ folder, out: join(folder, "site"), now: NOW });
  const files = readBuilt(join(folder, "site"));
  expect(holding(files, "private-")).toEqual([]);
  expect(holding(files, "These prompts and answers are not published.")).toHaveLength(2);
  expect(brokenLinks(files, ROOT)).toEqual([]);
});

test("a scheduled project's site holds no key and no address of its servers", async () => {
  const config = { canary: true, subscribe_url: "https://mail.example.org/watch" };
  const project = await WatchedProject.start({
    arms: [{ id: "a" }, { id: "b", model: "sim-misspelt" }],
    config,
  });
  await project.due("2027-01-01");
  await buildSite({ folder: project.folder, out: join(project.folder, "site"), now: project.now });
  const files = readBuilt(join(project.folder, "site"));
  const server = new URL(project.simulator.baseUrl("openai")).host;
  for (const secret of [project.env.SIM_KEY, "SIM_KEY", server, project.folder])
    expect(holding(files, secret), secret).toEqual([]);
  expect(files.get("index.html")).toContain('action="https://mail.example.org/watch/subscribe"');
  expect(files.get("arms/b/index.html")).toContain("Run failed");
  expect(files.get("arms/a/index.html")).toContain("Daily canary");
  expect(brokenLinks(files, ROOT)).toEqual([]);
});

test("`drift site build` makes a whole site of a project with no runs, and refuses to replace other files", async () => {
  const folder = tempFolder({ "drift.yaml": "suite: suites/core\narms: []\n", "notes/mine.txt": "mine" });
  expect(await runDrift(folder, ["site", "build"])).toMatchObject({ code: 0, stderr: "" });
  const files = readBuilt(join(folder, "site"));
  expect(files.get("index.html")).toContain("No model has been measured yet.");
  expect(holding(files, "mark steady")).toEqual(["method/index.html"]);
  expect(brokenLinks(files, ROOT)).toEqual([]);
  expect(await runDrift(folder, ["site", "build", "--out", "notes"])).toMatchObject({ code: 2 });
  expect(readBuilt(join(folder, "notes"))).toEqual(new Map([["mine.txt", "mine"]]));
});
