import { type Command, InvalidArgumentError, Option } from "commander";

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

export function savedFiles(file: string, earlier: string[] = []): string[] {
  if (/\.(md|json|html)$/i.test(file)) return [...earlier, file];
  throw new InvalidArgumentError("End the name in .md, .json or .html.");
}
