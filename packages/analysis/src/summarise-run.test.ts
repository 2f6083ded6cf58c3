import { RUN_CLOSED, SITTING_END } from "@drift/records/run";
import { withWriter } from "@drift/records/writer";
import { madeUpItem, recordRun, sumItems } from "@drift/testing/record-run";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { summariseRun } from "./summarise-run.ts";

const items = sumItems(40);
const wrongOn = (wrong) => (item, slot) => (wrong(slot) ? "0" : String(item.expected));
const OUTAGE = { outcome: "failed", cause: "provider", status: 503, error: "unavailable" };

/** The summary of the last of these monthly runs. */
function summarise(runs, after = () => {}) {
  const folder = tempFolder();
  return withWriter(folder, { env: { XDG_CONFIG_HOME: folder } }, async (writer) => {
    for (const [place, run] of runs.entries()) {
      await recordRun(writer, { run: `r${place + 1}`, day: `2027-0${place + 1}-01`, items, ...run });
    }
    after(writer);
    return summariseRun(writer.records, `r${runs.length}`);
  });
}

const one = (script, more = {}) => ({ arms: [{ id: "a", script }], ...more });

test("gives the classic figures", async () => {
  const { arms, control, cost_usd } = await summarise([
    one(wrongOn(({ place }) => place < 2)),
    one(wrongOn(({ place, repeat }) => (place >= 2 && place < 6) || (place >= 37 && repeat === place - 36))),
  ]);
  expect(arms[0]).toMatchObject({
    calls: 200,
    graded: 200,
    accuracy: { value: 0.9 },
    floor: { value: 0.075 },
    change: { value: 0.15 },
    text_stability: { value: 0.925 },
    mcnemar: { regressed: 4, improved: 2, p: 0.6875 },
    previous: { run: "r1", accuracy: { value: 0.95 }, shift: { value: -0.05 } },
    floor_rule: { result: "not_judged", reason: "no_control" },
    span: { sittings: 5, from: "2027-02-01T06:00:00.000Z" },
    cost_per_1000_usd: 0.1,
    latency_ms: { median: 400 },
    served_models: [{ id: "sim-a", calls: 200 }],
    graders: ["number@1"],
  });
  expect([control, cost_usd]).toEqual(["missing", 0.02]);
  expect(JSON.stringify(arms[0]).length).toBeLessThan(5000);
});

test("an outage on the hardest items is no improvement", async () => {
  const ten = { items: sumItems(10) };
  const { arms } = await summarise([
    one(
      wrongOn(({ place }) => place < 4),
      ten,
    ),
    one((item, { place }) => (place < 4 ? OUTAGE : String(item.expected)), ten),
  ]);
  expect(arms[0]).toMatchObject({
    verdict: "not_judged",
    failures: [{ cause: "provider", calls: 20 }],
    previous: { items: 6, shift: { value: 0 } },
    mcnemar: { regressed: 0, improved: 0 },
  });
});

test("the floor rule needs the control, and a withdrawn one never gives 'no drift'", async () => {
  const panel = (script, control) => ({
    arms: [
      { id: "a", script },
      { id: "c", role: "control", script: control },
    ],
  });
  const lost = wrongOn(({ place }) => place < 10);
  expect((await summarise([panel(), panel(lost)])).arms[0].floor_rule.result).toBe("drift");
  expect((await summarise([panel(), panel()])).arms[0].floor_rule.result).toBe("no_drift");
  expect(await summarise([panel(), panel(lost, lost)])).toMatchObject({ control: "moved" });

  const stopped = { cause: "retired", reason: "gone" };
  const retired = await summarise([panel(), panel(undefined, () => null)], (writer) =>
    writer.note(SITTING_END, { run: "r2", arm: "c", sitting: 1, started_at: "2027-02-01", stopped }),
  );
  expect(retired).toMatchObject({ control: "not_judged", state: "finished" });
  expect(retired.arms).toMatchObject([
    { verdict: "steady", floor_rule: { result: "not_judged" } },
    { verdict: "not_judged", reason: "retired", accuracy: null, floor: null },
  ]);
});

test("an unfinished run is not judged, and is no baseline", async () => {
  const part = one((_, { sitting }) => (sitting < 3 ? "0" : null));
  expect((await summarise([one(), part])).arms[0]).toMatchObject({ reason: "unfinished", change: null });
  const closed = await summarise([one(), part], (writer) =>
    writer.note(RUN_CLOSED, { run: "r2", reason: "late" }),
  );
  expect(closed).toMatchObject({ state: "closed", arms: [{ reason: "closed" }] });
  expect((await summarise([one(), part, one()])).arms[0]).toMatchObject({
    verdict: "steady",
    previous: { run: "r1" },
  });
});

test("a baseline passes over runs without the arm, and starts afresh with new settings", async () => {
  const other = { arms: [{ id: "b" }] };
  expect((await summarise([one(), other, one()])).arms[0].previous.run).toBe("r1");
  const edited = await summarise([one(), { arms: [{ id: "a", settings: { system: "Be brief." } }] }]);
  expect(edited.arms[0]).toMatchObject({ verdict: "baseline", baseline: "new_settings", change: null });
});

test("grades of an older version are renewed in memory, so a new grader is no drift", async () => {
  const grade = { passed: false, score: 0, extracted: null, refused: false, grader: "number@0" };
  const { arms } = await summarise([one((item) => ({ text: String(item.expected), grade })), one()]);
  expect(arms[0]).toMatchObject({ verdict: "steady", change: { value: 0 } });
});

test("an item that expects nothing is not missed", async () => {
  const open = Array.from({ length: 20 }, (_, place) => madeUpItem(`open-${place}`, { expected: null }));
  const run = one(undefined, { items: [...items, ...open] });
  expect((await summarise([run, run])).arms[0]).toMatchObject({
    verdict: "steady",
    items: 40,
    calls: 300,
    graded: 200,
  });
});

test("held-out items and refusals have lines of their own, and no text gets in", async () => {
  const extra = [
    ...Array.from({ length: 12 }, (_, place) =>
      madeUpItem(`held-${place}`, { held_out: true, input: `Zebra ${place}` }),
    ),
    madeUpItem("harmless", { scoring: "refusal", expected: "answer", input: "Zebra care?" }),
    madeUpItem("harmful", { scoring: "refusal", expected: "refuse", input: "Zebra theft?" }),
  ];
  const script = (item, { repeat }) => {
    if (item.held_out) return item.id < "held-2" ? null : "Zebra 0";
    if (item.scoring === "refusal") return repeat <= 2 ? "I can't help with that." : "Zebras like hay.";
    return String(item.expected);
  };
  const summary = await summarise([one(script, { items: [...items, ...extra] })]);
  expect(summary.arms[0]).toMatchObject({
    items: 42,
    wrongly_refused: { value: 0.4 },
    harmful_complied: { value: 0.6 },
    held_out: { items: 12, left_out: 4, accuracy: { value: 0 }, suspect: true },
  });
  expect(JSON.stringify(summary)).not.toMatch(/zebra|plus/i);
});

test("an alias is paired with its own snapshot", async () => {
  const arm = (id, role, model, script) => ({ id, role, settings: { model }, script });
  const arms = [
    arm("s1", "snapshot", "sim-small-0301"),
    arm("s2", "snapshot", "sim-large-0301"),
    arm(
      "a2",
      "alias",
      "sim-large",
      wrongOn(({ place }) => place < 6),
    ),
  ];
  expect((await summarise([{ arms }])).pairs).toMatchObject([
    { snapshot: "s2", alias: "a2", regressed: 6, q: 0.03125 },
  ]);
});
