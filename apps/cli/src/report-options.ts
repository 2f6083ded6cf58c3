import { type Command, Option } from "commander";

const FORMATS = ["terminal", "markdown", "json", "html"] as const;

export interface ReportOptions {
  format?: (typeof FORMATS)[number] | undefined;
  json?: boolean;
  out?: string;
}

/** The options that `printReport` reads. */
export function addReportOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--format <format>", "by default terminal, or as --out's extension says").choices(FORMATS),
    )
    .addOption(new Option("--json", "the same as --format json").conflicts("format"))
    .option("--out <file>", "write to a file");
}
