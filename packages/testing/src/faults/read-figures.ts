import assert from "node:assert/strict";
import { attempt } from "./attempt.ts";

/** All that a project's commands say of its record, less what depends on the time of day. */
export async function readFigures(folder: string, time: number, runs: string[]): Promise<unknown> {
  const print = async (...args: string[]): Promise<string> => {
    const { code, stdout, stderr } = await attempt(folder, args, { clock: [{ afterWrites: 0, time }] });
    assert.equal(code, 0, `drift ${args.join(" ")} failed:\n${stdout}${stderr}`);
    return stdout;
  };
  const figures: Record<string, unknown> = {};
  const reports = runs.map((run) => ["report", "--run", run]);
  for (const args of [...reports, ["changes"], ["canary"]])
    figures[args.join(" ")] = JSON.parse(await print(...args, "--json"), timeless);
  const rows = (await print("export", "--format", "jsonl")).trimEnd().split("\n");
  return { ...figures, export: rows.map((row) => JSON.parse(row, timeless)) };
}

function timeless(key: string, value: unknown): unknown {
  if (key.startsWith("latency")) return undefined;
  // Costs are added up in the order in which the answers came.
  if (typeof value === "number" && key.startsWith("cost")) return Number(value.toPrecision(12));
  // A call that was made while the clock was wrong bears that time.
  return typeof value === "string" && /^\d{4}-\d\d-\d\dT/.test(value) ? "a time" : value;
}
