import { join } from "node:path";
import { showCost, showTarget } from "./show-figure.ts";
import { timeDrift } from "./time-drift.ts";
import { medians, timeProcess } from "./time-process.ts";

export async function timeReplay(label: string, cwd: string, rounds: number): Promise<void> {
  const { drift, bare } = await medians(rounds, {
    drift: () => timeDrift(cwd, "replay"),
    bare: () => timeProcess([process.execPath, join(import.meta.dirname, "peers/bare-read.mjs")], { cwd }),
  });
  showCost(`${label}: replay`, drift);
  showCost(`${label}: decompress and parse`, bare);
  showTarget("CPU, of decompressing and parsing", drift.seconds / bare.seconds, 4);
}
