import { runSummary } from "@drift/analysis/summarise-run";
import { runDue } from "@drift/monitor/run-due";
import { loadProject } from "@drift/project/load-project";
import { WatchedProject } from "@drift/testing/watched-project";
import { describe, expect, test } from "vitest";

const states = ({ sittings }) => sittings.map(({ state, sitting }) => `${state} ${sitting}`);
const summary = (project) => project.read((records) => runSummary(records, "2027-01")).arms[0];

describe.each(["anthropic", "openai", "google"])("%s", (provider) => {
  const start = (config = { repeats: 1 }, options = {}) =>
    WatchedProject.start({ arms: [{ id: "a", provider, mode: "batch" }], config, ...options });

  test("a sitting is sent on one day and collected on a later call, at half price", async () => {
    const project = await start({ repeats: 2 });
    expect(states(await project.due("2027-01-01"))).toEqual(["waiting 1"]);
    expect(states(await project.due("2027-01-01T07:00"))).toEqual(["waiting 1"]);
    expect(project.status().owed).toMatchObject([{ what: "batch", sitting: 1 }]);
    await project.simulator.batches.finish();
    expect(states(await project.due("2027-01-02"))).toEqual(["made 1", "waiting 2"]);
    await project.simulator.batches.finish();
    expect((await project.due("2027-01-03")).summaries).toMatchObject([{ state: "finished" }]);
    const { batchCalls, inputTokens, outputTokens } = project.simulator.billed();
    expect(batchCalls).toBe(20);
    expect(summary(project)).toMatchObject({ graded: 20, mode: "batch", accuracy: { value: 1 } });
    expect(summary(project).cost_usd).toBeCloseTo((inputTokens + outputTokens) / 2e6, 6);
  });

  test.each([
    // Google's expired jobs have no results to retrieve, so there all ten are asked again.
    ["an expired", (batches) => batches.expire({ answered: 4 }), provider === "google" ? 14 : 10],
    ["a partly failed", (batches) => batches.finish({ failing: 3 }), 10],
    ["a failed", (batches) => batches.fail(), 10],
  ])("only what %s batch did not return is sent again", async (_, end, made) => {
    const project = await start();
    await project.due("2027-01-01");
    await end(project.simulator.batches);
    for (const day of ["2027-01-02", "2027-01-03", "2027-01-04"]) {
      await project.due(day);
      await project.simulator.batches.finish();
    }
    expect(summary(project)).toMatchObject({ graded: 10, failed: 0, verdict: "baseline" });
    expect(project.simulator.billed().calls).toBe(made);
  });

  test.each([{ fault: "dropped" }, { fault: "server_error", status: 499 }])(
    "a batch whose acceptance was lost to %j is found, not paid for twice",
    async (fault) => {
      const project = await start(undefined, { finishBatchesAtOnce: true });
      project.simulator.failNext(/^POST .*(batches|batchGenerateContent)$/, { ...fault, afterwards: true });
      expect((await project.due("2027-01-01")).ok).toBe(false);
      expect((await project.due("2027-01-01T07:00")).ok).toBe(true);
      expect(project.simulator.batches.list()).toHaveLength(1);
      expect(summary(project).graded).toBe(10);
    },
  );

  test("a batch that is found a day later keeps its own day, and delays no sitting", async () => {
    const project = await start({ repeats: 2 }, { finishBatchesAtOnce: true });
    const lost = { fault: "dropped", afterwards: true };
    project.simulator.failNext(/^POST .*(batches|batchGenerateContent)$/, lost);
    await project.due("2027-01-01");
    expect(states(await project.due("2027-01-02"))).toEqual(["made 1", "waiting 2"]);
  });

  test("a clock that leaps ahead gives up no batch that the vendor still has", async () => {
    const project = await start();
    await project.byHand();
    project.now = new Date("2027-03-01T06:00Z");
    project.simulator.failNext(/^GET .*batches/, { fault: "dropped" });
    for (const _ of ["out of reach", "running"]) await project.byHand();
    await project.simulator.batches.finish();
    expect((await project.byHand()).summary).toMatchObject({ state: "finished" });
    expect(project.simulator.billed().calls).toBe(10);
  });

  test.each(["batch_order", "batch_id", "call", "batch_collected", "sitting_end", "summary"])(
    "a writer that dies just before its line of the kind %s pays nothing twice",
    async (step) => {
      const project = await start(undefined, { finishBatchesAtOnce: true });
      let calls = 0;
      const dying = () =>
        project.write((context) => {
          const { writer } = context;
          const [note, appendCall] = [writer.note.bind(writer), writer.appendCall.bind(writer)];
          const die = () => {
            throw new Error("killed");
          };
          writer.note = (kind, fields) => (kind.type === step ? die() : note(kind, fields));
          writer.appendCall = (...line) => (step === "call" && ++calls === 5 ? die() : appendCall(...line));
          return runDue(context, loadProject(project.folder));
        });
      await expect(dying().then(dying)).rejects.toThrow("killed");
      for (const time of ["2027-01-01T07:00", "2027-01-01T08:00"]) await project.due(time);
      const { calls: billed, inputTokens, outputTokens } = project.simulator.billed();
      expect([billed, summary(project).graded]).toEqual([10, 10]);
      expect(summary(project).cost_usd).toBeCloseTo((inputTokens + outputTokens) / 2e6, 6);
    },
  );
});

test("a sitting whose worst case would pass the budget goes in parts that cannot", async () => {
  const arms = [{ id: "a", mode: "batch", price: { input: 0, output: 1000 } }];
  const project = await WatchedProject.start({
    arms,
    config: { repeats: 1, budget_usd: 0.12 },
    finishBatchesAtOnce: true,
  });
  for (const hour of ["01", "02", "03", "04"])
    expect((await project.due(`2027-01-01T${hour}:00`)).ok).toBe(true);
  expect(project.simulator.batches.list().map(({ entries }) => entries.length)).toEqual([4, 4, 2]);
  expect(summary(project).graded).toBe(10);
});
