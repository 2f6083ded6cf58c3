import { type Command, Option } from "commander";
import { defineCommand } from "../define-command.ts";
import { addReportOptions } from "../report-options.ts";
import { addRunChoice } from "../run-choice.ts";

export function defineReadingCommands(program: Command): void {
  const report = defineCommand(program, {
    usage: "report",
    description: "show a run's verdicts and figures",
    examples: ["drift report", "drift report --month 2027-01 --out report.md", "drift report --json"],
    readsRecord: true,
    load: () => import("../commands/report.ts"),
  }).option("--brief", "only the verdicts, and what needs acting on");
  addReportOptions(addRunChoice(report, "the latest"));

  const changes = defineCommand(program, {
    usage: "changes",
    description: "list every change found so far",
    examples: ["drift changes", "drift changes --arm openai-alias --json"],
    readsRecord: true,
    load: () => import("../commands/changes.ts"),
  })
    .option("--arm <id>", "only this arm's")
    .option("--all", "also those that were withdrawn");
  addReportOptions(changes);

  const explain = defineCommand(program, {
    usage: "explain [change]",
    description: "show the items behind a change, with their answers before and after",
    examples: ["drift explain", "drift explain 3f9c2a71be", "drift explain --arm openai-alias --run 2027-03"],
    readsRecord: true,
    load: () => import("../commands/explain.ts"),
  })
    .option("--arm <id>", "this arm's latest change")
    .option("--run <id>", "the change that this run found")
    .option("--limit <items>", "how many items to show (default: 5, or with --json all on record)");
  addReportOptions(explain);

  const canary = defineCommand(program, {
    usage: "canary",
    description: "show each arm's latest day of the canary, and its incidents",
    examples: ["drift canary", "drift canary --arm openai-alias --days 90 --json"],
    readsRecord: true,
    load: () => import("../commands/canary.ts"),
  })
    .option("--arm <id>", "only this arm, with a row for each day")
    .option("--days <count>", "how many days to look back from the newest", "30");
  addReportOptions(canary);

  const replay = defineCommand(program, {
    usage: "replay",
    description: "grade every stored answer again, and rebuild each report byte for byte",
    examples: ["drift replay", "drift replay --month 2027-01"],
    readsRecord: true,
    load: () => import("../commands/replay.ts"),
  }).option("--json", "print the result as JSON");
  addRunChoice(replay, "all");

  const traces = defineCommand(program, {
    usage: "traces",
    description: "give a run's calls as OpenTelemetry spans",
    examples: ["drift traces --out traces.json", "drift traces --endpoint http://localhost:4318"],
    readsRecord: true,
    load: () => import("../commands/traces.ts"),
  })
    .option("--out <file>", "write OTLP JSON: one document, or a batch a line if the name ends in .jsonl")
    .addOption(
      new Option(
        "--endpoint <url>",
        "send to this collector (default: OTEL_EXPORTER_OTLP_ENDPOINT)",
      ).conflicts("out"),
    );
  addRunChoice(traces, "the latest");
}
