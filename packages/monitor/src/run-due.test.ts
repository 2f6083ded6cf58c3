import { once } from "node:events";
import { createServer } from "node:http";
import { listChanges } from "@drift/analysis/list-changes";
import { runSummary } from "@drift/analysis/summarise-run";
import { MARK } from "@drift/records/run";
import { verifyRecords } from "@drift/records/verify";
import { seededRandom } from "@drift/stats/seeded-random";
import { askedNumber, rightAnswer, WatchedProject } from "@drift/testing/watched-project";
import { expect, onTestFinished, test } from "vitest";
import { addDays, periodOf } from "./calendar.ts";

const days = (first, count) => Array.from({ length: count }, (_, n) => addDays(first, n));
const made = ({ sittings }) =>
  sittings.filter(({ state }) => state === "made").map(({ run, arm, sitting }) => `${run} ${arm} ${sitting}`);
async function dueOn(project, first, count) {
  const results = [];
  for (const day of days(first, count)) results.push(await project.due(day));
  return results;
}

/** Another model: a third of the sums are wrong, and every other prompt gets a new answer. */
const swappedModel = (request) => {
  if (!request.input.includes("plus one")) return "violet";
  return askedNumber(request.input) % 3 === 0 ? "0" : rightAnswer(request);
};

test("a year of missed, late and doubled triggers makes each sitting exactly once", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }, { id: "b" }], items: 2 });
  const random = seededRandom(7);
  const log = [];
  for (const day of days("2027-01-01", 365)) {
    const hours = random() < 0.3 ? [] : random() < 0.6 ? ["00:00"] : ["00:01", "23:59"];
    for (const hour of hours)
      log.push(...made(await project.due(`${day}T${hour}`)).map((each) => [day, each]));
  }
  expect(new Set(log.map(([, each]) => each)).size).toBe(12 * 2 * 5);
  expect(project.simulator.requests()).toBe(12 * 2 * 5 * 2);
  expect(new Set(log.map(([day, each]) => `${day} ${each.split(" ")[1]}`)).size).toBe(log.length);
  expect(log.every(([day, each]) => each.startsWith(day.slice(0, 7)))).toBe(true);
  expect(verifyRecords(project.folder).problems).toEqual([]);
});

test("a swap in mid-month and one in the middle of a run are each announced once, with the right onset", async () => {
  const arms = [{ id: "mid-month" }, { id: "mid-run" }, { id: "steady" }];
  const project = await WatchedProject.start({ arms, items: 60, config: { canary: true } });
  for (const day of days("2027-01-01", 96)) {
    if (day === "2027-02-15") project.simulator.setModel("sim-mid-month", swappedModel);
    if (day === "2027-03-03") project.simulator.setModel("sim-mid-run", swappedModel);
    expect((await project.due(day)).ok).toBe(true);
  }
  const changes = project.read((records) => listChanges(records));
  expect(changes.map(({ arm, onset, confirmed }) => [arm, onset.at.slice(0, 10), confirmed])).toEqual([
    ["mid-month", "2027-02-15", true],
    ["mid-run", "2027-03-03", true],
  ]);
  expect(
    project.read((records) => runSummary(records, "2027-04")).arms.map(({ verdict }) => verdict),
  ).toEqual(["steady", "steady", "steady"]);
});

test("without the canary, a swap in the middle of a run is dated to its sitting", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }], items: 60 });
  for (const first of ["2027-01-01", "2027-02-01"]) await dueOn(project, first, 5);
  await dueOn(project, "2027-03-01", 2);
  project.simulator.setModel("sim-a", swappedModel);
  await dueOn(project, "2027-03-03", 3);
  for (const first of ["2027-04-01", "2027-05-01"]) await dueOn(project, first, 5);
  expect(project.read((records) => listChanges(records))).toMatchObject([
    { onset: { run: "2027-03", sitting: 3 } },
  ]);
});

test("a canary's alarm starts one full run of that arm, if the budget can pay for it", async () => {
  const arms = [{ id: "a" }, { id: "dear", price: { input: 1, output: 1000 }, max_tokens: 10 }];
  const project = await WatchedProject.start({
    arms,
    items: 60,
    config: { canary: { run_on_alarm: true }, budget_usd: 3 },
  });
  await dueOn(project, "2027-01-01", 17);
  for (const { id } of arms) project.simulator.setModel(`sim-${id}`, swappedModel);
  await dueOn(project, "2027-01-18", 14);
  const runs = project.read((records) => records.runs("monitor"));
  expect(runs.map(({ origin, arms }) => [origin, arms.map(({ id }) => id)])).toEqual([
    ["schedule", ["a", "dear"]],
    ["canary_alarm", ["a"]],
  ]);
  expect(project.read((records) => runSummary(records, runs[1])).arms[0].verdict).toBe("changed");
  expect(project.read((records) => listChanges(records, "a"))).toHaveLength(1);
});

test("a run that is still open when the next is due closes as incomplete", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }] });
  await dueOn(project, "2027-01-10", 2);
  project.now = new Date("2027-01-20T00:00Z");
  expect(project.status().arms[0]).toMatchObject({ state: "overdue", since: "2027-01-14T00:00:00.000Z" });
  const result = await project.due("2027-03-09");
  expect(result.closed).toEqual(["2027-01"]);
  expect(made(result)).toEqual(["2027-03 a 1"]);
  expect(project.read((records) => runSummary(records, "2027-01"))).toMatchObject({
    state: "closed",
    arms: [{ verdict: "not_judged" }],
  });
});

test("a first call late in the month still gets a whole run, and status says when the verdict will come", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }] });
  await project.due("2027-01-30");
  expect(project.status()).toMatchObject({
    owed: [],
    next_sitting_at: "2027-01-31T00:00:00.000Z",
    next_run_at: "2027-02-04T00:00:00.000Z",
    first_verdict_at: "2027-02-08T00:00:00.000Z",
  });
  const results = await dueOn(project, "2027-01-31", 9);
  expect(results.at(-1).summaries).toMatchObject([{ run: "2027-02", arms: [{ verdict: "steady" }] }]);
  expect(project.status().first_verdict_at).toBeNull();
});

test("a missing key stops its own arm only, and the heartbeat is pinged only after success", async () => {
  let pings = 0;
  const server = createServer((_, response) => response.end(String(++pings))).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const config = { heartbeat_url: `http://127.0.0.1:${server.address().port}/ping` };
  const project = await WatchedProject.start({
    arms: [{ id: "a" }, { id: "b", api_key_env: "OTHER" }],
    config,
  });
  const first = await project.due("2027-01-01");
  expect([first.ok, made(first), pings]).toEqual([false, ["2027-01 a 1"], 0]);
  const head = verifyRecords(project.folder).head;
  expect((await project.due("2027-01-01T07:00")).ok).toBe(false);
  expect(verifyRecords(project.folder).head).toBe(head);
  expect(project.status().arms[1]).toMatchObject({ state: "failed", stopped: { cause: "missing_key" } });

  project.env.OTHER = "another-key-0123456789";
  const second = await project.due("2027-01-01T08:00");
  expect([second.ok, made(second), pings]).toEqual([true, ["2027-01 b 1"], 1]);
});

test("an end date is shown before it comes, and a retired arm keeps its history without failing the rest for ever", async () => {
  const answer = { answer: rightAnswer, endsAt: new Date("2027-02-01T00:00Z") };
  const project = await WatchedProject.start({
    arms: [{ id: "old", provider: "anthropic", answer }, { id: "b" }],
  });
  await dueOn(project, "2027-01-01", 5);
  expect(project.status().arms[0].ends_at).toMatch(/^2027-02-01/);
  const february = await dueOn(project, "2027-02-01", 5);
  expect(february.map(({ ok }) => ok)).toEqual([false, false, false, true, true]);
  const march = await dueOn(project, "2027-03-01", 5);
  expect(march.every(({ ok }) => ok)).toBe(true);
  expect(project.status().arms[0]).toMatchObject({
    state: "retired",
    since: "2027-02-01T06:00:00.000Z",
    last_measured_at: "2027-01-05T06:00:00.000Z",
  });
  expect(march.at(-1).summaries[0].arms[0]).toMatchObject({ verdict: "not_judged", reason: "retired" });
});

test("an end date that Google gave in its answers outlasts a sitting without any", async () => {
  const endsAt = new Date("2027-02-01T00:00Z");
  const arm = { id: "old", provider: "google", max_attempts: 1, answer: { answer: rightAnswer, endsAt } };
  const project = await WatchedProject.start({ arms: [arm], items: 2 });
  await project.due("2027-01-01");
  project.simulator.setModel("sim-old", { answer: () => ({ fault: "server_error" }), endsAt });
  await project.due("2027-01-02");
  expect(project.status().arms[0].ends_at).toMatch(/^2027-02-01/);
});

test("an arm that is edited in the middle of a run starts another, and a new arm joins", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }, { id: "b", model: "sim-misspelt" }] });
  await project.due("2027-01-01");
  expect(project.status().arms[1].state).toBe("failed");
  project.configure([{ id: "a" }, { id: "b" }, { id: "c", model: "sim-a" }]);
  expect(made(await project.due("2027-01-02"))).toEqual(["2027-01 a 2", "2027-01.2 b 1", "2027-01 c 1"]);
  await project.setItems(11);
  expect(made(await project.due("2027-01-03"))).toEqual(["a", "b", "c"].map((arm) => `2027-01.3 ${arm} 1`));
});

test("a clock that jumped ahead stops the schedule until its run is marked", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }] });
  await dueOn(project, "2027-01-01", 5);
  await project.due("2031-06-01");
  expect(await project.due("2027-02-01")).toMatchObject({
    ok: false,
    sittings: [],
    warnings: [expect.stringContaining("2031-06-01")],
  });
  await project.write(({ writer }) => writer.note(MARK, { run: "2031-06", reason: "The clock was wrong." }));
  expect(made(await project.due("2027-02-01"))).toEqual(["2027-02 a 1"]);
});

test("a run made by hand neither starts nor disturbs the schedule", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }] });
  await project.byHand();
  expect(project.status().scheduled).toBe(false);
  expect(made(await project.due("2027-01-02"))).toEqual(["2027-01.2 a 1"]);
  expect((await project.byHand()).run).toBe("2027-01.3");
  await expect(project.byHand({ run: "2027-01.2" })).rejects.toThrow("drift run --due");
  expect(made(await project.due("2027-01-03"))).toEqual(["2027-01.2 a 2"]);
});

test.each([
  ["2027-01-03", "2026-W53", "2027-01-04"],
  ["2027-01-04", "2027-W01", "2027-01-11"],
  ["2029-12-31", "2030-W01", "2030-01-07"],
])("%s is in the ISO week %s", (day, id, next) => {
  expect(periodOf(day, "week")).toEqual({ id, next });
});
