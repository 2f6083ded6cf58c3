import { withWriter } from "@drift/records/writer";
import { recordRun, sumItems } from "@drift/testing/record-run";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";

const right = ({ expected }) => String(expected);
/** Every tenth item is wrong in one of its five repeats. */
const wavering = (item, { place, repeat }) =>
  place % 10 === 0 && (place / 10) % 5 === repeat - 1 ? "0" : right(item);
const ARMS = [{ id: "calm" }, { id: "noisy", script: wavering }];

async function recorded(...runs) {
  const folder = tempFolder();
  await withWriter(folder, { now: () => new Date(), env: {} }, async (writer) => {
    for (const [place, { items = 100, ...shape }] of runs.entries()) {
      const run = `2027-0${place + 1}`;
      await recordRun(writer, { run, day: `${run}-01`, items: sumItems(items), arms: ARMS, ...shape });
    }
  });
  return folder;
}

async function json(folder, ...args) {
  const { code, stdout, stderr } = await runDrift(folder, [...args, "--json"]);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

const plansOf = (arm) => Object.fromEntries(arm.plans.map((plan) => [plan.plan, plan]));

test("it agrees with the report, and foretells what a suite twice the size then reports", async () => {
  const folder = await recorded({});
  const [calm, noisy] = (await json(folder, "power")).arms;
  expect([calm.detectable, noisy.detectable]).toEqual(
    (await json(folder, "report")).arms.map(({ detectable }) => detectable),
  );
  expect(noisy.detectable).toBeGreaterThan(calm.detectable);
  const { now, double_items, double_sittings } = plansOf(noisy);
  const larger = (await json(await recorded({ items: 200 }), "report")).arms[1];
  expect(double_items.detectable).toBe(larger.detectable);
  expect(double_items.cost_usd).toBeCloseTo(larger.cost_usd);
  expect(double_sittings.detectable).toBeLessThan(now.detectable);
  expect(now.detectable_pooled).toBeLessThan(now.detectable);
});

test("a run made at once is told that five days would find more for the same money", async () => {
  const folder = await recorded({ sittings: 1 });
  const { now, spread } = plansOf((await json(folder, "power", "--arm", "calm")).arms[0]);
  expect(spread.cost_usd).toBe(now.cost_usd);
  expect(spread.detectable).toBeLessThan(now.detectable / 2);
  expect((await runDrift(folder, ["power"])).stdout).toMatch(/Simulated.*in\s+one\s+sitting/s);
});

test("a change, an odd day and an outage are not taken for noise", async () => {
  const wrongWhen = (when) => (item, slot) => (slot.place < 30 && when(slot.sitting) ? "0" : right(item));
  const arms = [
    { id: "calm" },
    { id: "changed", script: wrongWhen((sitting) => sitting >= 3) },
    { id: "odd", script: wrongWhen((sitting) => sitting === 3) },
    { id: "down", script: () => ({ outcome: "failed", text: null }) },
  ];
  const power = await json(await recorded({ arms: arms.map(({ id }) => ({ id })) }, { arms }), "power");
  expect(power.arms.map(({ measured_over }) => measured_over)).toEqual([10, 3, 9, 5]);
  expect(new Set(power.arms.map((arm) => plansOf(arm).now.detectable)).size).toBe(1);
  expect(power.arms[3].run).toBe("2027-01");
});

test("one call an item gives no figure", async () => {
  const { arms } = await json(await recorded({ repeats: 1, sittings: 1 }), "power");
  expect(arms[0]).toMatchObject({ reason: "one_call", detectable: null, plans: [] });
});

test("a plan of the user's own is priced, and one that cannot be run is refused", async () => {
  const folder = await recorded({});
  const [arm] = (await json(folder, "power", "--items", "1000", "--repeats", "4")).arms;
  expect(plansOf(arm).asked).toMatchObject({ items: 1000, repeats: 4, sittings: 4, cost_usd: 0.4 });
  expect(await runDrift(folder, ["power", "--repeats", "7", "--sittings", "5"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--repeats 10"),
  });
  expect(await runDrift(tempFolder({ "drift.yaml": "suite: core\narms: []\n" }), ["power"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no runs"),
  });
});
