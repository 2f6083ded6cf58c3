import { summariseRun } from "@drift/analysis/summarise-run";
import { withWriter } from "@drift/records/writer";
import { recordRun, sumItems } from "@drift/testing/record-run";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { renderMarkdown } from "./render-markdown.ts";
import { briefReport } from "./run-report.ts";

/** The second of two runs, in which every arm has lost six items of the block `small`. */
function afterDrop(arms) {
  const script = ({ expected }, { place }) => (place < 6 ? "0" : String(expected));
  const items = sumItems(30);
  return withWriter(tempFolder(), { env: {} }, async (writer) => {
    await recordRun(writer, { run: "r1", day: "2027-01-01", items, arms });
    await recordRun(writer, {
      run: "r2",
      day: "2027-02-01",
      items,
      arms: arms.map((arm) => ({ ...arm, script })),
    });
    return summariseRun(writer.records, "r2");
  });
}

test("a control that moved is said first", async () => {
  const summary = await afterDrop([{ id: "hosted" }, { id: "open", role: "control" }]);
  expect(summary.control).toBe("moved");
  expect(renderMarkdown(briefReport(summary))).toMatch(/control moved.*Changed: hosted/s);
});

test("a missing control is said, and does not stop the verdict", async () => {
  expect(renderMarkdown(briefReport(await afterDrop([{ id: "hosted" }])))).toMatch(
    /Changed: hosted.*no control/s,
  );
});

test("a block's q-value allows for the other blocks", async () => {
  expect((await afterDrop([{ id: "hosted" }])).arms[0].blocks).toMatchObject([
    { block: "large", since_previous: { p: 1, q: 1 } },
    { block: "small", moved: 6, since_previous: { p: 0.03125, q: 0.0625 } },
  ]);
});
