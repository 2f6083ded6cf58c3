import { runDrift } from "@drift/testing/run-drift";
import { sharedData } from "@drift/testing/shared-data";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";

/** Chen, Zaharia and Zou (arXiv:2307.09009): accuracy in March and June 2023 on the same 1,000 numbers. */
const PUBLISHED = { "gpt-4": [0.84, 0.511], "gpt-3.5-turbo": [0.496, 0.762] } as const;

async function report(folder: string, run: string) {
  const { code, stdout } = await runDrift(folder, ["report", "--run", run, "--json"]);
  expect(code).toBe(0);
  return {
    bytes: stdout,
    arm: (id: string) => JSON.parse(stdout).arms.find((arm: { id: string }) => arm.id === id),
  };
}

test("the published drift of GPT-4 and GPT-3.5 is found, replays, and survives an export", async () => {
  const folder = tempFolder();
  expect((await runDrift(folder, ["import", sharedData("llmdrift/primes.csv")])).code).toBe(0);
  const [march, june] = [await report(folder, "2023-03"), await report(folder, "2023-06")];
  for (const [id, [before, after]] of Object.entries(PUBLISHED)) {
    expect(Math.abs(march.arm(id).accuracy.value - before)).toBeLessThan(0.01);
    expect(Math.abs(june.arm(id).accuracy.value - after)).toBeLessThan(0.01);
    expect(june.arm(id).verdict).toBe("changed");
  }
  const primes = june.arm("gpt-4").blocks.find(({ block }: { block: string }) => block === "prime");
  expect(primes.since_previous.shift.value).toBeLessThan(-0.9);
  expect((await runDrift(folder, ["report"])).stdout).toContain("prime");

  expect((await runDrift(folder, ["replay"])).code).toBe(0);
  expect((await report(folder, "2023-06")).bytes).toBe(june.bytes);

  const copy = tempFolder({ "answers.csv": (await runDrift(folder, ["export"])).stdout });
  expect((await runDrift(copy, ["import", "answers.csv"])).code).toBe(0);
  expect((await report(copy, "2023-06")).bytes).toBe(june.bytes);
});
