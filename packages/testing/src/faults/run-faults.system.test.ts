import { expect, test } from "vitest";
import { runFaults } from "./run-faults.ts";

// It throws if a line is lost, a batch is paid for twice or a figure differs. `npm run faults` is the long one.
test("a week of kills, full disks, bad replies, clock jumps and damaged indexes loses nothing", {
  timeout: 600_000,
}, async () => {
  const result = await runFaults({ kills: 12, seed: 1 });
  expect(Object.values(result.kills).reduce((sum, count) => sum + count)).toBe(12);
  for (const fault of ["fullDisks", "clockJumps", "damagedIndexes", "retries"])
    expect(result[fault], fault).toBeGreaterThan(0);
});
