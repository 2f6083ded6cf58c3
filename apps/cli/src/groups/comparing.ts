import { type Command, Option } from "commander";
import { addArmOptions, positiveNumber, wholeNumber } from "../arm-options.ts";
import { defineCommand } from "../define-command.ts";
import { addReportOptions, savedFiles } from "../report-options.ts";
import { addRiftsName } from "../rifts-name.ts";
import { addSideOptions } from "../side-options.ts";

const EXIT_CODES =
  "\nExits with 1 if the candidate is shown to be worse, and with 3 if too few answers were graded.";

export function defineComparingCommands(program: Command): void {
  const compare = defineCommand(program, {
    usage: "compare [baseline] [candidate]",
    description: "ask two models or prompts a suite, and test the difference",
    examples: [
      "drift compare haiku-4-5 gpt-5.4-mini --suite reasoning --save memo.html",
      "drift compare triage --candidate-prompt-file prompts/shorter.md --repeats 3",
      "drift compare qwen3:4b qwen3:8b --base-url http://127.0.0.1:11434/v1 --suite cases.csv",
    ],
    load: () => import("../commands/compare.ts"),
  }).addHelpText("after", EXIT_CODES);
  addAskOptions(compare);
  addSideOptions(compare);
  addPairOptions(addResultOptions(compare));

  const matrix = defineCommand(program, {
    usage: "matrix [models...]",
    description: "ask several models a suite, and rank them with ties",
    examples: [
      "drift matrix haiku-4-5 gpt-5.4-mini gemini-3.5-flash --suite extraction",
      "drift matrix --run 2027-01",
    ],
    load: () => import("../commands/matrix.ts"),
  })
    .addOption(new Option("--models <names>").hideHelp())
    .addOption(
      new Option("--run <id>", "rank the arms of a stored run, and make no calls").conflicts([
        "suite",
        "models",
      ]),
    );
  addResultOptions(addAskOptions(matrix));

  const diff = defineCommand(program, {
    usage: "diff <baseline> [candidate]",
    description: "compare two stored runs or files of answers, or two arms of one",
    examples: [
      "drift diff 2027-01 2027-02 --arm openai-alias",
      "drift diff compare-2027-01-05 --out memo.html",
      "drift diff before.csv after.csv",
    ],
    load: () => import("../commands/diff.ts"),
  })
    .addHelpText("after", EXIT_CODES)
    .option("--arm <id>", "the arm of both sides")
    .option("--baseline-arm <id>", "the baseline's arm")
    .option("--candidate-arm <id>", "the candidate's arm");
  addPairOptions(addResultOptions(diff));
}

export function defineSetupCommand(program: Command): void {
  defineCommand(program, {
    usage: "setup [name]",
    description: "store API keys for yourself alone, outside every project",
    examples: [
      "drift setup",
      "drift setup openai < key.txt",
      "drift setup MY_SERVER_KEY",
      "drift setup < keys.env",
    ],
    load: () => import("../commands/setup.ts"),
  })
    .addOption(new Option("--list", "show which keys are set, and where").conflicts("remove"))
    .option("--remove", "forget the key");
}

function addAskOptions(command: Command): Command {
  command
    .optionsGroup("What to ask:")
    .option(
      "--suite <name>",
      "a file, a folder, or reasoning, extraction, code, open-questions, summaries or core (default: the project's)",
    )
    .option("--repeats <count>", "answers to each item (default: 1)", wholeNumber(100))
    .option("--context-rot", "ask each item among 0, 2k, 8k and 32k tokens of distractors")
    .option("--judge-model <name>", "the pinned model that grades llm_judge cases (default: the suite's)")
    .option("--budget <usd>", "stop before spending more (default: the project's)", positiveNumber("2.5"))
    .option("--cache", "reuse first answers from earlier comparisons here")
    .option("--new", "start afresh, though the same comparison is unfinished");
  return addArmOptions(command.optionsGroup("Every model:"));
}

function addResultOptions(command: Command): Command {
  addReportOptions(command.optionsGroup("The result:"))
    .option("--save <file>", "also write a .md, .json or .html file; may be repeated", savedFiles)
    .option("--metrics-out <file>", "also write flat metrics")
    .addOption(
      new Option("--metrics-format <format>", "by default json, or prometheus for a .prom file").choices([
        "json",
        "prometheus",
      ]),
    )
    .option("--alpha <level>", "the level of the tests (default: 0.05)", positiveNumber("0.01", 1))
    .option(
      "--price-multiplier <factor>",
      "scale the costs shown, for a contract price",
      positiveNumber("0.65"),
    );
  addRiftsName(command, "--enterprise-multiplier", "priceMultiplier", positiveNumber("0.65"));
  addRiftsName(command, "-o, --output", "save", savedFiles);
  return addRiftsName(command, "-r, --report", "save", savedFiles);
}

function addPairOptions(command: Command): Command {
  return command
    .option("--subgroup <prefix>", "split by the tags that begin so (default: by block)")
    .option(
      "--effect <points>",
      "count the items needed to find this difference (default: 5)",
      (text) => positiveNumber("3", 100)(text) / 100,
    )
    .option(
      "--cases <count>",
      "regressed cases to show with their answers (default: 5)",
      wholeNumber(100_000, 0),
    )
    .option("--no-text", "leave prompts and answers out")
    .addOption(new Option("--strip-io").implies({ text: false }).hideHelp());
}
