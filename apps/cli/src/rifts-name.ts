import { type Command, Option } from "commander";

/** Lets a command line that was written for Rift work. */
export function addRiftsName(
  command: Command,
  flags: string,
  ours: string,
  parse = (text: string, _?: string[]): unknown => text,
): Command {
  const option = new Option(`${flags} <value>`).hideHelp().argParser((text) => {
    command.setOptionValue(ours, parse(text, command.getOptionValue(ours)));
  });
  return command.addOption(option);
}
