import { join } from "node:path";
import { placeOf } from "@drift/analysis/labels/label";
import { noteLabels } from "@drift/analysis/labels/note-labels";
import { loadProject } from "@drift/project/load-project";
import { Budget } from "@drift/runner/budget";
import { GRADERS_SECTION } from "@drift/site/graders-section";
import { loadSuite } from "@drift/suite/load-suite";
import { JudgedProject } from "@drift/testing/judged-project";
import { expect, test } from "vitest";
import { licenseJudges } from "./license-judges.ts";

test("held-out answers earn a licence, and stay out of the record's clear text and the site", async () => {
  const project = await JudgedProject.start({ items: 20 });
  project.setSuite({ held_out: true });
  const { calls } = (await project.trial()).sides[0].answers;
  const { watched } = project;
  const path = join(watched.folder, "essays.yaml");
  const plan = {
    suite: await loadSuite(path, []),
    path,
    project: loadProject(watched.folder),
    budget: new Budget(null),
  };
  const labels = calls.map((call) => ({
    kind: "passed",
    ...placeOf(call),
    labeller: "reader",
    reading: 1,
    value: call.grade.passed,
  }));
  const { licences } = await watched.write((context) => {
    noteLabels(context.writer, "passed", labels);
    return licenseJudges(context, plan);
  });
  expect(licences).toMatchObject([{ licensed: true, confusion: { truePositives: 10, trueNegatives: 10 } }]);

  const { pages, stored } = watched.read((records) => ({
    pages: GRADERS_SECTION.pages(records),
    stored: records.armRun(licences[0].run, "judge"),
  }));
  expect(pages).toMatchObject([{ simulated: true, summary: expect.stringMatching(/^Licensed/) }]);
  expect(stored.calls).toHaveLength(100);
  expect(JSON.stringify([pages, stored])).not.toMatch(/Write essay|argues well|Checked/);
});
