import { type Command, Option } from "commander";

/** The options that `selectRun` and `selectRuns` read. */
export function addRunChoice(command: Command, byDefault: string): Command {
  return command
    .option("--run <id>", `which run (default: ${byDefault})`)
    .addOption(new Option("--month <yyyy-mm>", "choose by month").conflicts("run"));
}
