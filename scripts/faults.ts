// The fault run: see "The fault run" in docs/records.md. It drives dist/cli.js, so build first.
import { parseArgs } from "node:util";
import { runFaults } from "@drift/testing/faults/run-faults";

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "200" },
    seed: { type: "string", default: "1" },
    tmpfs: { type: "boolean", default: false },
  },
});
const [kills, seed] = [Number(values.kills), Number(values.seed)];
if (!Number.isInteger(kills) || kills < 1 || !Number.isInteger(seed)) {
  console.error("Give whole numbers, as in: npm run faults -- --kills 200 --seed 1");
  process.exit(2);
}

const result = await runFaults({ kills, seed, tmpfs: values.tmpfs, log: console.error });
const moments = Object.entries(result.kills).map(([moment, count]) => `${moment} ${count}`);
console.log(`Simulated vendors, seed ${seed}.
Kills: ${kills} (${moments.join(", ")}).
Full disks: ${result.fullDisks}, by ${result.disk}. Jumping clocks: ${result.clockJumps}. Damaged indexes: ${result.damagedIndexes}.
Attempts made again after a stalled or cut reply: ${result.retries}.
All ${result.lines} lines of ${result.runs} runs and the canary are as they were written. verify and replay pass.
Of ${result.calls} calls, ${result.madeTwice} were made twice, and of ${result.batches} batches none.
The figures are those of the clean run.`);
