import { withWriter } from "@drift/records/writer";
import { recordRun, sumItems } from "@drift/testing/record-run";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { followArm } from "./follow-arm.ts";
import { CUT_OFF, FAILED, NOT_ASKED, RIGHT, WRONG } from "./run-matrix.ts";
import { toRunMatrix } from "./to-run-matrix.ts";

async function recorded(items, ...scripts) {
  return withWriter(tempFolder(), {}, async (writer) => {
    const armRuns = [];
    for (const [place, script] of scripts.entries()) {
      const run = `2027-0${place + 1}`;
      await recordRun(writer, { run, day: `${run}-01`, items, arms: [{ id: "a", script }] });
      await writer.checkpoint();
      armRuns.push(writer.records.armRun(run, "a"));
    }
    return armRuns;
  });
}

test("failed, cut-off and missing calls are not wrong answers", async () => {
  const replies = ["1", "0", { outcome: "failed", text: null }, { outcome: "cut_off", text: "First" }, null];
  const [run] = await recorded(sumItems(5), (_, { place }) => replies[place]);
  const { sittings } = toRunMatrix(run);
  expect(sittings).toHaveLength(5);
  expect([...sittings[0].passes[0].grades]).toEqual([RIGHT, WRONG, FAILED, CUT_OFF, NOT_ASKED]);
});

test("held-out items are left out", async () => {
  const [run] = await recorded(sumItems(3), undefined);
  const items = run.suite.items.map((item, place) => ({ ...item, held_out: place === 1 }));
  expect(toRunMatrix({ ...run, suite: { ...run.suite, items } }).ids).toEqual(["sum-0", "sum-2"]);
});

test("a vendor's system fingerprint raises no alarm", async () => {
  const saying = (id) => (item) => ({ text: String(item.expected), system_fingerprint: id });
  const runs = await recorded(sumItems(10), saying("fp_1"), saying("fp_2"));
  const [, { verdict, signals }] = followArm(runs.map(toRunMatrix), { arms: 1, controlChange: null });
  expect([verdict, signals.fingerprint.state]).toEqual(["steady", "quiet"]);
});
