import { readFileSync } from "node:fs";
import { withWriter } from "@drift/records/writer";
import { madeUpItem, recordRun } from "@drift/testing/record-run";
import { sharedData } from "@drift/testing/shared-data";
import { tempFolder } from "@drift/testing/temp-folder";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { followArm } from "./follow-arm.ts";
import { RIGHT, WRONG } from "./run-matrix.ts";
import { toRunMatrix } from "./to-run-matrix.ts";

const rows = parse(readFileSync(sharedData("llm-stability/repeats.csv")), { columns: true });

/** One batch, graded and recorded as drift would, with each repeat as a sitting. */
function recorded(arm, task, repeats) {
  const own = rows.filter((row) => row.arm === arm && row.item.startsWith(task));
  const answers = new Map(own.map((row) => [`${row.item} ${Number(row.repeat) + 1}`, row.answer]));
  const items = own
    .filter(({ repeat }) => repeat === "0")
    .map(({ item, prompt, expected }) =>
      madeUpItem(item, {
        input: prompt,
        scoring: task === "navigate" ? "yes_no" : "choice",
        expected: expected.replace(/[()]/g, ""),
      }),
    );
  const arms = [{ id: "a", script: ({ id }, { repeat }) => answers.get(`${id} ${repeat}`) }];
  return withWriter(tempFolder(), { now: () => new Date(), env: {} }, async (writer) => {
    await recordRun(writer, { run: "all", day: "2027-01-01", items, arms, repeats, sittings: repeats });
    await writer.checkpoint();
    return toRunMatrix(writer.records.armRun("all", "a"));
  });
}

function everySplit(sittings) {
  return Array.from({ length: 2 ** sittings.length - 2 }, (_, split) =>
    [0, 1].map((side) => sittings.filter((_, place) => (((split + 1) >> place) & 1) === side)),
  );
}

const SHAPES = {
  "a sitting a repeat": (side) => side,
  "one sitting a side": (side) => [{ ...side[0], passes: side.flatMap(({ passes }) => passes) }],
};

/** The hardest case: one arm has the whole 5%, and a control that never moves leaves the floor rule free to fire. */
function verdictOn(matrix, sides) {
  const runs = sides.map((sittings, side) => ({ ...matrix, run: `side-${side}`, sittings }));
  return followArm(runs, { arms: 1, controlChange: 0 })[1].verdict;
}

const countRight = ({ passes }) => passes[0].grades.filter((grade) => grade === RIGHT).length;

describe.each([
  ["gpt-4o", "navigate", [186, 187, 184, 183, 191]],
  ["gpt-4o", "logical_deduction", [229, 231, 232, 234, 230]],
  ["gpt-3.5-turbo", "logical_deduction", [224, 224, 224, 225, 225, 223, 224, 223, 223, 223]],
])("real repeats of %s on %s", (arm, task, published) => {
  test("raise at most 5% alarms however they are split, and a planted drop is found", async () => {
    const matrix = await recorded(arm, task, published.length);
    expect(matrix.sittings.map(countRight)).toEqual(published);
    for (const [name, shape] of Object.entries(SHAPES)) {
      const verdicts = everySplit(matrix.sittings).map((sides) => verdictOn(matrix, sides.map(shape)));
      const alarms = verdicts.filter((verdict) => verdict !== "steady").length;
      console.info(`${arm}, ${task}, ${name}: ${alarms} of ${verdicts.length} splits`);
      expect.soft(alarms / verdicts.length, name).toBeLessThanOrEqual(0.05);
    }

    const half = published.length >> 1;
    const [before, after] = [matrix.sittings.slice(0, half), structuredClone(matrix.sittings.slice(half))];
    for (const { passes } of after) passes[0].grades.fill(WRONG, 0, 30);
    expect(verdictOn(matrix, [before, after])).toBe("changed");
  });
});
