import type { Command } from "commander";
import { addArmOptions, positiveNumber, wholeNumber } from "../arm-options.ts";
import { defineCommand } from "../define-command.ts";
import { addReportOptions } from "../report-options.ts";

export function defineStabilityCommand(program: Command): void {
  const command = defineCommand(program, {
    usage: "stability <model> [other-model]",
    description: "ask for one decision many times, and measure how often it flips",
    examples: [
      'drift stability claude-haiku-4-5 --input "Refund a parcel that came 15 days ago?" --actions approve,reject,escalate',
      "drift stability claude-haiku-4-5 gpt-4o-mini --suite decisions.yaml --repeats 60 --max-flip-rate 0.1",
    ],
    load: () => import("../commands/stability.ts"),
  })
    .option("--input <text>", "the one scenario to ask")
    .option("--actions <action,...>", "what the model may choose from")
    .option("--expected <action>", "the right action, for pass^k")
    .option("--suite <path>", "scenarios, as cases with `choices`; a block is an agent")
    .option("--repeats <count>", "calls for each scenario", wholeNumber(1000, 2), 20)
    .option(
      "--max-flip-rate <rate>",
      "exit 1 if the flip rate is over this, 3 if unsure",
      positiveNumber("0.1", 1),
    )
    .option("--budget <usd>", "stop before spending more (default: budget_usd)", positiveNumber("5"));
  addReportOptions(addArmOptions(command));
}
