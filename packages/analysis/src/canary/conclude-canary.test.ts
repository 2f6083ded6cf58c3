import { openRecords } from "@drift/records/open-records";
import { canaryRunId } from "@drift/records/run";
import { withWriter } from "@drift/records/writer";
import { madeUpItem, recordRun, sumItems } from "@drift/testing/record-run";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { concludeRuns } from "../conclude-runs.ts";
import { explainChange } from "../explain-change.ts";
import { listChanges } from "../list-changes.ts";
import { markRun } from "../mark-run.ts";
import { replay } from "../replay.ts";
import { canaryHistory } from "./canary-history.ts";
import { concludeCanary } from "./conclude-canary.ts";
import { CANARY_DAY } from "./judged-day.ts";

const PROMPTS = Array.from({ length: 10 }, (_, place) =>
  madeUpItem(`prompt-${place}`, { scoring: "exact_match", expected: null }),
);

const january = (date) => `2027-01-${String(date).padStart(2, "0")}`;
const dates = (first, last) => Array.from({ length: last - first + 1 }, (_, place) => first + place);

/** The model is swapped on 18 January, which shows in five prompts. */
async function ask(writer, someDates) {
  for (const date of someDates) {
    const script = (_, { place }) => (date >= 18 && place < 5 ? "new" : "old");
    const day = january(date);
    const shape = { kind: "canary", repeats: 1, sittings: 1 };
    await recordRun(writer, {
      ...shape,
      run: canaryRunId(day),
      day,
      items: PROMPTS,
      arms: [{ id: "a", script }],
    });
  }
}

const inProject = (work) => withWriter(tempFolder(), {}, work);
const replayAll = ({ records }) => replay(records, records.runs("canary"));

test("a swap is one change, dated and explained, and concluding again writes nothing", () =>
  inProject(async (writer) => {
    const { records } = writer;
    await ask(writer, dates(1, 22));
    expect(await concludeCanary(writer, january(1))).toMatchObject([{ day: january(19), opened: true }]);
    const [change, ...others] = listChanges(records);
    expect(others).toEqual([]);
    expect(change).toMatchObject({
      run: january(19),
      signals: ["answers"],
      confirmed: true,
      last_before: { run: january(17) },
      onset: { run: january(18) },
      size: { value: 0.5 },
    });
    const { items } = explainChange(records, change);
    expect(items).toHaveLength(5);
    expect(items[0]).toMatchObject({
      before: [{ text: "old", calls: 14 }],
      after: [{ text: "new", calls: 2 }],
    });

    for (const date of [1, 19, 22]) expect(await concludeCanary(writer, january(date))).toEqual([]);
    expect(records.entries(CANARY_DAY)).toHaveLength(22);
    expect(canaryHistory(records, "a", january(14)).map(({ state }) => state)).toEqual([
      "collecting_baseline",
      ...Array(3).fill("steady"),
      ...Array(2).fill("changed"),
      ...Array(3).fill("collecting_baseline"),
    ]);
    expect(replayAll(writer)).toMatchObject({ days: 22, findings: [], unrecorded: [] });
  }));

test("days that a killed writer left unjudged are judged with the next", () =>
  inProject(async (writer) => {
    await ask(writer, dates(1, 17));
    await concludeCanary(writer, january(1));
    await ask(writer, dates(18, 21));
    expect(replayAll(writer).unrecorded).toHaveLength(4);
    expect(await concludeCanary(writer, january(21))).toMatchObject([{ day: january(19) }]);
    expect(replayAll(writer)).toMatchObject({ days: 21, findings: [], unrecorded: [] });
  }));

test("marking a day moves the alarm without a second announcement, or withdraws it", () =>
  inProject(async (writer) => {
    await ask(writer, dates(1, 20));
    await concludeCanary(writer, january(1));
    const mark = (date) =>
      markRun(writer, { run: canaryRunId(january(date)), reason: "our proxy was broken" });
    expect(await mark(19)).toEqual({ found: [], withdrawn: [] });
    expect(listChanges(writer.records)).toMatchObject([{ run: january(20), withdrawn: null }]);
    expect((await mark(20)).withdrawn).toMatchObject([{ withdrawn: { cause: "marked" } }]);
    expect(replayAll(writer)).toMatchObject({ findings: [], unrecorded: [] });
  }));

test.each(["canary", "run"])("the canary's evidence and a run's are one change, the %s's first", (first) =>
  inProject(async (writer) => {
    const items = sumItems(40);
    const steps = {
      async canary() {
        await ask(writer, dates(3, 20));
        await concludeCanary(writer, january(3));
      },
      async run() {
        const script = ({ expected }, { place }) => String(place < 15 ? -1 : expected);
        await recordRun(writer, { run: "2027-01", day: "2027-01-01", items, arms: [{ id: "a" }] });
        await recordRun(writer, { run: "2027-02", day: "2027-02-01", items, arms: [{ id: "a", script }] });
        await concludeRuns(writer, "2027-01");
      },
    };
    await steps[first]();
    await steps[first === "run" ? "canary" : "run"]();
    expect(listChanges(writer.records)).toMatchObject([
      { source: first, direction: "worse", evidence: [{}] },
    ]);
  }),
);

test("replay names a day whose recorded judgement its calls do not bear out", async () => {
  const folder = tempFolder();
  await withWriter(folder, {}, async (writer) => {
    await ask(writer, dates(1, 19));
    await concludeCanary(writer, january(1));
    const [{ at: _, ...last }] = writer.records.entries(CANARY_DAY, { last: 1 });
    writer.note(CANARY_DAY, { ...last, verdict: "steady" });
  });
  const records = openRecords(folder, { trustIndex: false });
  expect(replayAll({ records }).findings).toMatchObject([
    {
      run: canaryRunId(january(19)),
      versions: "same",
      differences: ['a.verdict is "steady" on record, and "changed" on replay'],
    },
  ]);
  records.close();
});
