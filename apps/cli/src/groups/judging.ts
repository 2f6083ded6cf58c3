import { type Command, Option } from "commander";
import { positiveNumber, wholeNumber } from "../arm-options.ts";
import { defineCommand } from "../define-command.ts";
import { addReportOptions } from "../report-options.ts";
import { addRunChoice } from "../run-choice.ts";

const SUITE = ["--suite <path>", "the suite that the judge grades (default: the project's)"] as const;

export function defineJudgingCommands(program: Command): void {
  const label = defineCommand(program, {
    usage: "label",
    description: "label a blind sample of judged answers, as passing or failing",
    examples: [
      "drift label --suite suites/replies.yaml",
      "drift label --export sheet.csv --count 100",
      "drift label --from sheet.csv --labeller support-lead",
    ],
    load: () => import("../commands/label.ts"),
  });
  addLabelOptions(label.option(...SUITE));

  const judge = program
    .command("judge")
    .description("license a judge against the labels, or accept its new rubric");
  const license = defineCommand(judge, {
    usage: "license",
    description: "ask the judge five times about each labelled answer; exit 1 if it earns no licence",
    examples: ["drift judge license --suite suites/replies.yaml", "drift judge license --out licence.md"],
    load: () => import("../commands/judge-license.ts"),
  })
    .option(...SUITE)
    .option("--budget <usd>", "stop before spending more (default: the project's)", positiveNumber("2"));
  addReportOptions(license);
  defineCommand(judge, {
    usage: "accept",
    description: "record that a suite's rubric was changed on purpose",
    examples: ['drift judge accept --suite suites/replies.yaml --reason "tone now counts"'],
    load: () => import("../commands/judge-accept.ts"),
  })
    .option(...SUITE)
    .requiredOption("--reason <text>", "why it changed");
  const show = defineCommand(judge, {
    usage: "show",
    description: "show every judge's licence, calling no model",
    examples: ["drift judge show", "drift judge show --out judges.md"],
    readsRecord: true,
    load: () => import("../commands/judge-show.ts"),
  });
  addReportOptions(show);

  const audit = defineCommand(program, {
    usage: "audit",
    description: "read a blind sample of answers, to measure the refusal classifier's errors",
    examples: [
      "drift audit --count 100",
      "drift audit --from sheet.csv --labeller safety-lead",
      "drift audit --show --out audit.md",
    ],
    load: () => import("../commands/audit.ts"),
  }).addOption(new Option("--show", "only show the result so far").conflicts(["export", "from", "again"]));
  addReportOptions(addLabelOptions(audit));
}

/** The options that `gatherLabels` reads. */
function addLabelOptions(command: Command): Command {
  return addRunChoice(command, "all")
    .option("--labeller <name>", "who is reading; the record and the site show it")
    .option("--count <answers>", "how many to draw", wholeNumber(100_000), 50)
    .option("--again", "read your own answers a second time, to see how far you agree with yourself")
    .option("--export <file>", "write the sample as a CSV sheet to fill in")
    .addOption(
      new Option("--from <file>", "record the labels in a CSV or JSON Lines file").conflicts([
        "export",
        "again",
      ]),
    );
}
