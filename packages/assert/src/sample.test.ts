import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { repeat, sample, sampleOf, sampleOver } from "./library.ts";
import { repeatTest } from "./vitest.ts";

test("calls overlap up to the concurrency, and keep their order", async () => {
  let [flying, most] = [0, 0];
  async function call(item) {
    most = Math.max(most, ++flying);
    for (let wait = item; wait > 0; wait--) await tick();
    flying--;
    return item;
  }
  const { values } = await sampleOver([5, 1, 4, 0, 3, 2], call, { concurrency: 3 });
  expect([values, most]).toEqual([[5, 1, 4, 0, 3, 2], 3]);
});

test("an outage is counted apart from a failure", async () => {
  const calls = [
    () => '{"ok": true}',
    () => '{"ok": false}',
    () => "not JSON",
    () => expect(1).toBe(2),
    () => Promise.reject(new Error("503")),
  ];
  const found = await sampleOver(calls, (call) => call(), { passed: (text) => JSON.parse(text).ok });
  expect(found).toMatchObject({ n: 4, successes: 1, failures: 3, outages: 1 });
});

test("a call that hangs is an outage, and is told to stop", async () => {
  const signals = [];
  const found = await sample(({ signal }) => new Promise(() => signals.push(signal)), 1, { timeoutMs: 5 });
  expect([found.outages, signals[0].aborted]).toEqual([1, true]);
});

test("a mistake in use stops the calls at once", async () => {
  let calls = 0;
  await expect(sample(() => ({ passed: `yes ${calls++}` }), 50)).rejects.toThrow("true or false");
  expect(calls).toBe(1);
  await expect(sample(() => true, 0)).rejects.toThrow("number of calls");
  expect(() => sampleOf("yes")).toThrow("Give a list");
});

test("a repeated body fails on its rate, with the first failed assertion as the cause", async () => {
  const error = await repeat(({ index }) => expect(index % 2).toBe(0), { times: 20, minRate: 0.8 }).catch(
    (e) => e,
  );
  expect(error.report).toMatchObject({ verdict: "missed", successes: 10 });
  expect(error.cause.message).toContain("expected 1 to be");
});

repeatTest("a repeated test bears a rare failure", { times: 50, minRate: 0.8 }, ({ index }) => {
  expect(index).not.toBe(7);
});

test("a matcher fails with the report's message, and .not needs a miss that was shown", () => {
  expect(() => expect({ successes: 18, n: 20 }).toMeetPassRate({ minRate: 0.9 })).toThrow("0.7383");
  expect({ successes: 2, n: 20 }).not.toMeetPassRate({ minRate: 0.9 });
  expect(() => expect({ successes: 18, n: 20 }).not.toMeetPassRate({ minRate: 0.9 })).toThrow("Too few");
  expect(() => expect(sampleOf([new Error("503")])).not.toMeetPassRate({ minRate: 0.9 })).toThrow("outage");
});
