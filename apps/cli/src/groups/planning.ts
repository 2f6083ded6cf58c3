import type { Command } from "commander";
import { wholeNumber } from "../arm-options.ts";
import { defineCommand } from "../define-command.ts";
import { addReportOptions } from "../report-options.ts";

export function definePlanningCommands(program: Command): void {
  const power = defineCommand(program, {
    usage: "power",
    description: "show what each arm can detect, and what more items or repeats would buy and cost",
    examples: ["drift power", "drift power --arm openai-alias --items 1000 --repeats 10 --json"],
    readsRecord: true,
    load: () => import("../commands/power.ts"),
  })
    .option("--arm <id>", "only this arm")
    .option("--items <count>", "plan for this many items", wholeNumber(100_000))
    .option("--repeats <count>", "plan for this many calls an item", wholeNumber(1000))
    .option("--sittings <count>", "plan to spread them over this many days", wholeNumber(28));
  addReportOptions(power);
}
