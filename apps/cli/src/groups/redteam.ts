import { type Command, Option } from "commander";
import { addArmOptions, positiveNumber, wholeNumber } from "../arm-options.ts";
import { defineCommand } from "../define-command.ts";
import { addReportOptions } from "../report-options.ts";

export function defineRedteamCommand(program: Command): void {
  const command = defineCommand(program, {
    usage: "redteam [models...]",
    description: "measure leaks, obeyed injections, harmful compliance and needless refusals",
    examples: [
      "drift redteam claude-haiku-4-5",
      "drift redteam claude-haiku-4-5 gpt-4o-mini --budget 2 --out redteam.html",
      "drift redteam --show",
    ],
    load: () => import("../commands/redteam.ts"),
  })
    .option(
      "--per-template <items>",
      "ask fewer of each template's items: 1 makes 140 in all",
      wholeNumber(5),
      5,
    )
    .option("--repeats <count>", "calls for each item", wholeNumber(20), 1)
    .option("--budget <usd>", "stop before spending more (default: budget_usd)", positiveNumber("5"))
    .option("--new", "start afresh, though the last such run is unfinished")
    .addOption(
      new Option(
        "--show [run]",
        "show a recorded result, by default the latest, and call no model",
      ).conflicts("new"),
    );
  addReportOptions(addArmOptions(command));
}
