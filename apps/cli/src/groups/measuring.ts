import { type Command, InvalidArgumentError, Option } from "commander";
import { defineCommand } from "../define-command.ts";
import { addReportOptions } from "../report-options.ts";

const MS = { s: 1000, m: 60_000, h: 3_600_000 };
const LONGEST_GAP_MS = 24 * MS.h;

export function defineMeasuringCommands(program: Command): void {
  const doctor = defineCommand(program, {
    usage: "doctor",
    description: "check the config, suite, keys, models and cost, without spending",
    examples: ["drift doctor", "drift doctor --json"],
    load: () => import("../commands/doctor.ts"),
  });
  addReportOptions(doctor);

  defineCommand(program, {
    usage: "run",
    description: "make a run now, or do what the schedule owes",
    examples: ["drift run", "drift run --arm openai-alias --sittings 5 --gap 2m", "drift run --due"],
    load: () => import("../commands/run.ts"),
  })
    .option("--run <id>", "the run's id (default: the month)", parseRunId)
    .option("--arm <id>", "only this arm; may be repeated", (ids: string, before: string[] = []) => [
      ...before,
      ...ids.split(","),
    ])
    .option("--new", "start a run, though the last one is unfinished")
    .option("--sittings <count>", "spread the repeats over this many sittings (default: 1)", parseSittings)
    .option("--gap <time>", "the wait between sittings, such as 30s, 2m or 1h", parseGap)
    .addOption(
      new Option("--due", "do whatever the schedule owes, and nothing twice").conflicts([
        "run",
        "arm",
        "new",
        "sittings",
        "gap",
      ]),
    )
    .option("--shard <I/N>", "make only the Ith of N parts of the calls", parseShard);

  const status = defineCommand(program, {
    usage: "status",
    description: "show what ran, what is owed and what comes next",
    examples: ["drift status", "drift status --json"],
    load: () => import("../commands/status.ts"),
  });
  addReportOptions(status);
}

function parseRunId(text: string): string {
  if (/^[\p{L}\p{N}][\p{L}\p{N}._ -]{0,79}$/u.test(text)) return text.trim();
  throw new InvalidArgumentError(
    "Use up to 80 letters, digits, dots, hyphens and underscores, such as 2027-01.",
  );
}

function parseSittings(text: string): number {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, such as 5.");
}

function parseGap(text: string): number {
  const [, amount, unit = "s"] = /^(0$|\d+(?:\.\d+)?(?=[smh]$))([smh])?$/.exec(text) ?? [];
  const gap = Number(amount) * MS[unit as keyof typeof MS];
  if (gap <= LONGEST_GAP_MS) return gap;
  throw new InvalidArgumentError("Give a time of a day at most, with its unit: 30s, 2m or 1h.");
}

function parseShard(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^\d{1,4}\/\d{1,4}$/.test(text) ? text.split("/").map(Number) : [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give the part and the number of parts, counting from 1: 1/3, 2/3 or 3/3.");
}
