import { type Command, Option } from "commander";
import { params, price } from "./arm-options.ts";
import { addRiftsName } from "./rifts-name.ts";

/** The options that `chooseSides` reads. */
export function addSideOptions(command: Command): void {
  command.optionsGroup("One side alone:");
  for (const side of ["baseline", "candidate"]) {
    command
      .addOption(new Option(`--${side} <name>`).hideHelp())
      .option(`--${side}-system <text>`, "its system prompt")
      .option(`--${side}-prompt-file <file>`, "its template")
      .option(`--${side}-params <json>`, "its request fields", params)
      .option(`--${side}-price <input,output>`, "its price", price);
  }
  addRiftsName(command, "--challenger", "candidate");
}
