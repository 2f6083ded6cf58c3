import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "../arm-options.ts";
import { defineCommand } from "../define-command.ts";
import { addReportOptions } from "../report-options.ts";

export function defineGateCommands(program: Command): void {
  const gate = defineCommand(program, {
    usage: "gate",
    description: "decide whether a change of prompt or model may be released",
    examples: [
      "drift gate --arm triage --base main",
      "drift gate --outcomes graded.csv --margin 5 --junit gate.xml",
    ],
    load: () => import("../commands/gate.ts"),
  }).addHelpText("after", "\nExits with 0 on pass, 1 on block and 3 when inconclusive.");
  addGateOptions(gate)
    .addOption(
      new Option("--base <ref>", "the git ref that has the baseline, the suite and the limits").conflicts(
        "outcomes",
      ),
    )
    .option("--junit <file>", "also write JUnit XML")
    .option("--github", "also write the GitHub job's summary and output, and the pull request's comment")
    .addOption(
      new Option("--fail-on <decision>", "the mildest decision that does not exit with 0")
        .choices(["block", "inconclusive", "never"])
        .default("inconclusive"),
    );

  const aa = defineCommand(gate, {
    usage: "aa",
    description: "gate an arm against itself, to measure noise and false blocks",
    examples: ["drift gate aa --arm triage", "drift gate aa --outcomes repeats.csv"],
    load: () => import("../commands/gate-aa.ts"),
  });
  addGateOptions(aa).option("--passes <count>", "times the suite is asked", wholeNumber(100, 2), 10);

  const log = defineCommand(gate, {
    usage: "log",
    description: "list the decisions so far",
    examples: ["drift gate log --out DECISIONS.md"],
    readsRecord: true,
    load: () => import("../commands/gate-log.ts"),
  });
  addReportOptions(log);
  const cards = defineCommand(gate, {
    usage: "cards",
    description: "show what was measured of each model and prompt",
    examples: ["drift gate cards --out CARDS.md"],
    readsRecord: true,
    load: () => import("../commands/gate-cards.ts"),
  });
  addReportOptions(cards);
  defineCommand(gate, {
    usage: "costs",
    description: "print hashes, counts, costs and latencies for a central ledger",
    examples: ["drift gate costs > costs.csv"],
    readsRecord: true,
    load: () => import("../commands/gate-costs.ts"),
  }).addOption(
    new Option("--format <format>", "how to write the rows").choices(["csv", "jsonl"]).default("csv"),
  );
}

function addGateOptions(command: Command): Command {
  command
    .option("--arm <id>", "the arm to ask")
    .addOption(
      new Option("--outcomes <file>", "answers that were gathered elsewhere").conflicts(["arm", "suite"]),
    )
    .option("--suite <path>", "in place of the project's")
    .option("--margin <points>", "the loss that must be ruled out (default: 3)", parseMargin)
    .option("--repeats <count>", "answers a side to each item (default: 1)", wholeNumber(100));
  return addReportOptions(command);
}

function parseMargin(text: string): number {
  if (Number(text) >= 0.1 && Number(text) <= 99) return Number(text);
  throw new InvalidArgumentError("Give points of accuracy from 0.1 to 99: 3 means 3 points.");
}
