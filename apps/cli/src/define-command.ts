import type { Command } from "commander";
import type { ExitCode } from "./exit-code.ts";

/** A command's module. `run` gets the arguments and then the options; returning nothing means exit code 0. */
interface Action {
  run(...args: never[]): ExitCode | undefined | Promise<ExitCode | undefined>;
}

interface Definition {
  /** The name with its arguments, as commander takes them. */
  usage: string;
  description: string;
  examples: [string, ...string[]];
  /** It makes sense only in the folder of a project or a record. */
  readsRecord?: boolean;
  /** Imported only when the command runs, which keeps `--help` and every other command quick. */
  load: () => Promise<Action>;
}

/** Adds a command to `parent`, and returns it to take its options. */
export function defineCommand(
  parent: Command,
  { usage, description, examples, readsRecord, load }: Definition,
): Command {
  return parent
    .command(usage)
    .description(description)
    .addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`)
    .action(async (...args: unknown[]) => {
      if (readsRecord) await (await import("./require-record.ts")).requireRecord(process.cwd());
      const action = await load();
      process.exitCode = await action.run(...(args as never[]));
    });
}
