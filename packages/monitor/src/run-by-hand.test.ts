import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { askedNumber, rightAnswer, WatchedProject } from "@drift/testing/watched-project";
import { expect, test } from "vitest";

const armOf = (result, id) => result.summary.arms.find((arm) => arm.id === id);

test("five repeats are five requests, through each vendor's SDK", async () => {
  const providers = ["anthropic", "openai", "google", "openai-compatible"];
  const project = await WatchedProject.start({
    arms: providers.map((provider) => ({ id: provider, provider })),
  });
  const { summary } = await project.byHand();
  expect(project.simulator.requests(undefined, "What is 3 plus one?")).toBe(20);
  for (const arm of summary.arms) {
    const { inputTokens, outputTokens } = project.simulator.billed(`sim-${arm.id}`);
    expect(arm).toMatchObject({ calls: 50, graded: 50, verdict: "baseline", accuracy: { value: 1 } });
    expect(arm.cost_usd).toBeCloseTo((inputTokens + outputTokens) / 1e6, 6);
  }
});

test("a second run in one month is a second run", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }] });
  expect((await project.byHand()).run).toBe("2027-01");
  const second = await project.byHand();
  expect(second.run).toBe("2027-01.2");
  expect(armOf(second, "a").verdict).toBe("steady");
  expect(project.simulator.requests()).toBe(100);
});

test.each(["error_in_200", "html", "half_json", "dropped", "server_error", "stalled"])(
  "a reply of the kind %s is asked for again, and never graded",
  async (fault) => {
    const answer = (request) =>
      askedNumber(request.input) === 4 && request.asked === 0 ? { fault } : rightAnswer(request);
    const arms = [{ id: "a", answer, timeout_seconds: fault === "stalled" ? 3 : 60 }];
    const project = await WatchedProject.start({ arms, config: { repeats: 1 } });
    const result = await project.byHand();
    expect(armOf(result, "a")).toMatchObject({ graded: 10, failed: 0, accuracy: { value: 1 } });
    const calls = project.read((records) => [...records.calls(result.run, "a")]);
    expect(calls.find(({ item }) => item === "sum-4").attempts).toBe(2);
  },
);

test("Retry-After holds back the whole arm, and so does its own rate limit", async () => {
  const times = [];
  const answer = (request) =>
    times.push(performance.now()) === 1 ? { fault: "rate_limit" } : rightAnswer(request);
  const arms = [{ id: "a", answer, concurrency: 1, requests_per_minute: 600 }];
  const project = await WatchedProject.start({ arms, config: { repeats: 1 } });
  await project.byHand();
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(990);
  expect(times.at(-1) - times[0]).toBeGreaterThanOrEqual(1890);
});

test.each([
  ["quota", "quota"],
  ["bad_key", "auth"],
  ["retired", "retired"],
])("%s stops its arm at once, the others finish, and it can be resumed", async (fault, cause) => {
  const project = await WatchedProject.start({
    arms: [{ id: "bad", answer: () => ({ fault }), concurrency: 2 }, { id: "good" }],
  });
  const stopped = await project.byHand();
  expect(stopped.results).toMatchObject([{ state: "stopped", stopped: { cause } }, { state: "made" }]);
  expect(project.simulator.requests("sim-bad")).toBeLessThanOrEqual(2);
  expect(armOf(stopped, "bad")).toMatchObject({ verdict: "not_judged", accuracy: null });

  project.simulator.setModel("sim-bad", rightAnswer);
  const resumed = await project.byHand();
  expect(resumed.run).toBe(stopped.run);
  expect(armOf(resumed, "bad")).toMatchObject({ verdict: "baseline", graded: 50 });
  expect(project.simulator.requests("sim-good")).toBe(50);
});

test("a key that the server's 401 repeats is stored nowhere", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }], apiKey: "another" });
  const result = await project.byHand();
  expect(result.results[0].stopped.cause).toBe("auth");
  const stored = readdirSync(join(project.folder, "records"), { recursive: true })
    .filter((path) => path.endsWith(".gz"))
    .map((path) => gunzipSync(readFileSync(join(project.folder, "records", path))));
  expect(stored.join()).toContain('"status":401');
  expect(stored.join() + JSON.stringify(result)).not.toContain(project.env.SIM_KEY);
});

test("an arm whose hardest items fail has not improved", async () => {
  const hard = ({ input }) => askedNumber(input) >= 6;
  const arms = [
    { id: "a", max_attempts: 1, answer: (request) => (hard(request) ? "0" : rightAnswer(request)) },
  ];
  const project = await WatchedProject.start({ arms });
  await project.byHand();
  project.simulator.setModel("sim-a", (request) =>
    hard(request) ? { fault: "server_error" } : rightAnswer(request),
  );
  const result = await project.byHand();
  expect(result.results[0].state).toBe("stopped");
  expect(armOf(result, "a")).toMatchObject({ verdict: "not_judged", failed: 20, signals: [] });
});

test("the budget is never passed, however long the answers, and spend survives a resume", async () => {
  const arms = ["a", "b"].map((id) => ({
    id,
    answer: () => ({ text: "1", outputTokens: 50 }),
    price: { input: 1, output: 100 },
  }));
  const project = await WatchedProject.start({ arms, config: { budget_usd: 0.1 } });
  const spent = () =>
    (project.simulator.billed().inputTokens + 100 * project.simulator.billed().outputTokens) / 1e6;
  const first = await project.byHand();
  expect(first.results.map(({ stopped }) => stopped.cause)).toEqual(["budget", "budget"]);
  expect(spent()).toBeGreaterThan(0.09);
  await project.byHand();
  expect(spent()).toBeLessThanOrEqual(0.1);

  project.configure(arms, { budget_usd: 1 });
  expect((await project.byHand()).summary).toMatchObject({ run: first.run, state: "finished" });
  expect(project.simulator.requests()).toBe(100);
});

test("a budget needs every arm's price", async () => {
  const project = await WatchedProject.start({
    arms: [{ id: "a", price: undefined }],
    config: { budget_usd: 1 },
  });
  await expect(project.byHand()).rejects.toThrow(/drift.yaml:\d+: arm "a" has no known price/);
  expect(project.simulator.requests()).toBe(0);
});

test("an interrupted run keeps the calls in flight, and refuses to go on with other settings", async () => {
  const interrupt = new AbortController();
  const answer = (request) => {
    if (request.asked === 1) interrupt.abort();
    return rightAnswer(request);
  };
  const project = await WatchedProject.start({ arms: [{ id: "a", answer }] });
  const first = await project.byHand({}, interrupt.signal);
  expect(first.results[0].stopped.cause).toBe("interrupted");
  expect(armOf(first, "a").graded).toBe(project.simulator.requests());

  project.configure([{ id: "a", system: "Be brief." }]);
  await expect(project.byHand()).rejects.toThrow(/settings of arm "a" changed .* add --new/);
  const fresh = await project.byHand({ fresh: true });
  expect(fresh.summary).toMatchObject({ run: "2027-01.2", state: "finished" });
  await expect(project.byHand({ run: first.run })).rejects.toThrow(/cannot be added to/);
});

test("the repeats are spread over the sittings that were asked for", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }] });
  const { run } = await project.byHand({ sittings: 5, gapMs: 1, run: "spaced" });
  const calls = project.read((records) =>
    records.armRun(run, "a").calls.filter(({ item }) => item === "sum-0"),
  );
  expect(calls.map(({ sitting, repeat }) => [sitting, repeat])).toEqual([1, 2, 3, 4, 5].map((n) => [n, n]));
});

test("an answer that is cut off is costed and not graded", async () => {
  const answer = (request) =>
    askedNumber(request.input) === 0 ? { text: "First take 1 and", stop: "cut_off" } : rightAnswer(request);
  const project = await WatchedProject.start({ arms: [{ id: "a", answer }] });
  const result = await project.byHand();
  expect(armOf(result, "a")).toMatchObject({ calls: 50, graded: 45, cut_off: 5 });
  const { inputTokens, outputTokens } = project.simulator.billed();
  expect(result.summary.cost_usd).toBeCloseTo((inputTokens + outputTokens) / 1e6, 6);
});
