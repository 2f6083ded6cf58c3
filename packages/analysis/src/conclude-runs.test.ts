import { openRecords } from "@drift/records/open-records";
import { MARK } from "@drift/records/run";
import { withWriter } from "@drift/records/writer";
import { recordRun, sumItems } from "@drift/testing/record-run";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { concludeRuns } from "./conclude-runs.ts";
import { explainChange } from "./explain-change.ts";
import { listChanges } from "./list-changes.ts";
import { noteFinding } from "./note-finding.ts";
import { replay } from "./replay.ts";
import { runSummary, summariseRun } from "./summarise-run.ts";
import { SUMMARY } from "./summary/conclusion.ts";

const items = sumItems(60);
const losing =
  (lost, fromSitting = 1) =>
  (item, { place, sitting }) =>
    place < lost && sitting >= fromSitting ? "0" : String(item.expected);

async function month(writer, number, script, more = {}) {
  const run = `2027-0${number}`;
  await recordRun(writer, { run, day: `${run}-01`, items, arms: [{ id: "a", script }], ...more });
  return (await concludeRuns(writer, run))[0];
}

/** Whatever a test does to the record, it must still replay. */
async function writing(work) {
  const folder = tempFolder();
  await withWriter(folder, {}, work);
  const records = openRecords(folder, { trustIndex: false });
  expect(replay(records, records.runs("monitor"))).toMatchObject({ findings: [], unrecorded: [] });
}

const events = (change) => change.history.map(({ event }) => event);
const canaryDay = (day) => ({ run: day, sitting: null, at: day });
const alarm = (before, onset, day) => ({
  ...{ source: "canary", arm: "a", run: day, role: null, model: "sim-a", method: 1, signals: ["answers"] },
  ...{ direction: "different", measure: null, size: null, served_model: null, input_tokens: null },
  ...{ last_before: canaryDay(before), onset: canaryDay(onset), gradual: false, confirmed: true, moved: 0 },
  ...{ items: [], blocks: [], before: [], after: [], simulated: true, imported: false },
});

test("a change is announced once, and concluding again writes nothing", () =>
  writing(async (writer) => {
    await month(writer, 1, losing(0));
    await month(writer, 2, losing(12));
    expect((await month(writer, 3, losing(12))).arms[0].verdict).toBe("steady");
    const [change, ...others] = listChanges(writer.records);
    expect(others).toEqual([]);
    expect(change).toMatchObject({
      arm: "a",
      run: "2027-02",
      direction: "worse",
      confirmed: true,
      moved: 12,
    });
    expect(change.size.value).toBeCloseTo(-0.2);
    expect(change.blocks).toMatchObject([{ block: "small", moved: 12 }]);

    const heads = writer.records.heads();
    await concludeRuns(writer, "2027-01");
    expect(writer.records.heads()).toEqual(heads);
  }));

test("a marked run's change is withdrawn, and the run is no baseline", () =>
  writing(async (writer) => {
    await month(writer, 1, losing(0));
    await month(writer, 2, losing(12));
    await month(writer, 3, losing(0));
    expect(listChanges(writer.records).map(({ direction }) => direction)).toEqual(["worse", "better"]);
    writer.note(MARK, { run: "2027-02", reason: "wrong proxy" });
    const [marked, next] = await concludeRuns(writer, "2027-02");
    expect(marked.arms[0]).toMatchObject({ verdict: "not_judged", reason: "marked" });
    expect(next.arms[0]).toMatchObject({ verdict: "steady", previous: { run: "2027-01" } });
    expect(listChanges(writer.records).map(({ withdrawn }) => withdrawn)).toEqual([
      { cause: "marked", run: "2027-02", note: "wrong proxy" },
      { cause: "recomputed", run: "2027-03", note: null },
    ]);
  }));

test.each([
  [20, ["found", "confirmed"]],
  [0, ["found", "withdrawn"]],
])("a later run settles what one sitting showed (%i items still lost)", (lost, expected) =>
  writing(async (writer) => {
    await month(writer, 1, losing(0), { sittings: 1 });
    await month(writer, 2, losing(20), { sittings: 1 });
    expect(listChanges(writer.records)).toMatchObject([{ confirmed: false }]);
    await month(writer, 3, losing(lost), { sittings: 1 });
    expect(listChanges(writer.records).map(events)).toEqual([expected]);

    writer.note(MARK, { run: "2027-03", reason: "bad" });
    await concludeRuns(writer, "2027-03");
    expect(listChanges(writer.records)).toMatchObject([{ confirmed: false, withdrawn: null }]);
  }),
);

test("older answers that come in later move a change back, without announcing it again", () =>
  writing(async (writer) => {
    await month(writer, 1, losing(0));
    await month(writer, 3, losing(12));
    const [{ id }] = listChanges(writer.records);
    await month(writer, 2, losing(12));
    expect(listChanges(writer.records)).toMatchObject([{ id, run: "2027-02", withdrawn: null }]);
  }));

test("older answers that show two changes where there was one add the second", () =>
  writing(async (writer) => {
    await month(writer, 1, losing(0));
    await month(writer, 3, losing(30));
    await month(writer, 2, losing(15));
    const changes = listChanges(writer.records);
    expect(changes).toMatchObject([
      { run: "2027-02", evidence: [], withdrawn: null },
      { run: "2027-03", evidence: [], withdrawn: null },
    ]);
    expect(changes[0].id).not.toBe(changes[1].id);
  }));

test("a run joins the canary's change, and takes its onset", () =>
  writing(async (writer) => {
    await month(writer, 1, losing(0));
    const { id } = noteFinding(writer, alarm("2027-01-14", "2027-01-15", "2027-01-16"));
    const summary = await month(writer, 2, losing(12));
    expect(summary.arms[0].finding).toMatchObject({ joins: id, onset: { at: "2027-01-15" } });
    const changes = listChanges(writer.records);
    expect(changes).toMatchObject([
      { id, run: "2027-01-16", direction: "worse", evidence: [{ run: "2027-02" }] },
    ]);
    expect(changes[0].signals).toEqual(["accuracy", "answers"]);
    expect(explainChange(writer.records, changes[0]).items).toHaveLength(12);
  }));

test("the canary joins a run's change, but not one from weeks before", () =>
  writing(async (writer) => {
    await month(writer, 1, losing(0));
    await month(writer, 2, losing(20, 3));
    expect(listChanges(writer.records)).toMatchObject([{ onset: { run: "2027-02", sitting: 3 } }]);
    const late = alarm("2027-02-03", "2027-02-04", "2027-02-07");
    expect(noteFinding(writer, late).opened).toBe(false);
    expect(noteFinding(writer, late).opened).toBe(false);
    expect(noteFinding(writer, alarm("2027-02-19", "2027-02-20", "2027-02-21")).opened).toBe(true);
    expect(listChanges(writer.records).map(events)).toEqual([["found", "evidence"], ["found"]]);
  }));

test("runs that a killed writer left unconcluded are made good", () =>
  writing(async (writer) => {
    await month(writer, 1, losing(0));
    await recordRun(writer, {
      run: "2027-02",
      day: "2027-02-01",
      items,
      arms: [{ id: "a", script: losing(12) }],
    });
    expect(runSummary(writer.records, "2027-02").arms[0].verdict).toBe("changed");
    await month(writer, 3, losing(12));
    expect(listChanges(writer.records)).toMatchObject([{ run: "2027-02" }]);
  }));

test("the standing summary is given without reading a call, until calls are added", () =>
  writing(async (writer) => {
    const { records } = writer;
    await month(writer, 1, (item, { sitting }) => (sitting < 3 ? String(item.expected) : null));
    const blind = new Proxy(records, {
      get: (target, name) => (name === "armRun" || name === "runs" ? null : target[name].bind(target)),
    });
    expect(runSummary(blind, "2027-01")).toEqual(summariseRun(records, "2027-01"));
    expect(runSummary(records, "2027-01").state).toBe("unfinished");

    const rest = (item, { sitting }) => (sitting < 3 ? null : String(item.expected));
    await recordRun(writer, { run: "2027-01", day: "2027-01-01", items, arms: [{ id: "a", script: rest }] });
    expect(runSummary(records, "2027-01").state).toBe("finished");
    await concludeRuns(writer, "2027-01");
    expect(records.entries(SUMMARY)).toHaveLength(2);
  }));
