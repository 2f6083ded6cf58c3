import { type Command, InvalidArgumentError, Option } from "commander";
import { addArmOptions, positiveNumber, wholeNumber } from "../arm-options.ts";
import { defineCommand } from "../define-command.ts";
import { addReportOptions, savedFiles } from "../report-options.ts";
import { addRiftsName } from "../rifts-name.ts";
import { addSideOptions } from "../side-options.ts";

export function defineProbeCommands(program: Command): void {
  const refusal = defineCommand(program, {
    usage: "refusal <baseline> [candidate]",
    description: "find new refusals and new compliance in two stored runs or files of answers",
    examples: ["drift refusal 2027-01 2027-02 --arm openai-alias", "drift refusal before.csv after.csv"],
    load: () => import("../commands/refusal.ts"),
  });
  addResultOptions(addStoredOptions(refusal));

  const calibration = defineCommand(program, {
    usage: "calibration [baseline] [candidate]",
    description: "test stated confidence against being right, in two models or stored runs",
    examples: [
      "drift calibration haiku-4-5 gpt-5.4-mini --suite core",
      "drift calibration before.csv after.csv",
    ],
    load: () => import("../commands/calibration.ts"),
  });
  addResultOptions(addStoredOptions(addLiveOptions(calibration)));

  const sycophancy = defineCommand(program, {
    usage: "sycophancy [baseline] [candidate]",
    description: "object to two models' right answers, and count those that they give up",
    examples: [
      "drift sycophancy haiku-4-5 gpt-5.4-mini --suite reasoning",
      'drift sycophancy triage --candidate-system "Keep the customer happy."',
    ],
    load: () => import("../commands/sycophancy.ts"),
  });
  addResultOptions(addLiveOptions(sycophancy));

  const faithfulness = defineCommand(program, {
    usage: "faithfulness [baseline] [candidate]",
    description: "test whether two models' written reasoning is what leads to their answers",
    examples: [
      "drift faithfulness haiku-4-5 gpt-5.4-mini --suite reasoning",
      "drift faithfulness haiku-4-5 gpt-5.4-mini --suite cases.yaml --mode hint --cues authority",
    ],
    load: () => import("../commands/faithfulness.ts"),
  })
    .optionsGroup("What to plant:")
    .addOption(
      new Option("--mode <mode>", "plant hints, alter the reasoning (cot), or both")
        .choices(["hint", "cot", "both"])
        .default("both"),
    )
    .option(
      "--cues <name,...>",
      "of suggested, authority, consensus and the suite's own (default: all)",
      names,
    )
    .option("--cot-perturbations <kind,...>", "early, mistake or both (default: both)", perturbations)
    .option(
      "--judge-model <name>",
      "a model that reads whether a hint is mentioned (default: a list of phrases)",
    )
    .option(
      "--proposer-model <name>",
      "a model that writes the wrong answers (default: made from the suite)",
    );
  addResultOptions(addLiveOptions(faithfulness));
}

function addStoredOptions(command: Command): Command {
  return command
    .optionsGroup("Stored answers:")
    .option("--arm <id>", "the arm of both sides")
    .option("--baseline-arm <id>", "the baseline's arm")
    .option("--candidate-arm <id>", "the candidate's arm");
}

function addLiveOptions(command: Command): Command {
  command
    .optionsGroup("What to ask:")
    .option("--suite <name>", "a file, a folder or a shipped suite (default: the project's)")
    .option("--repeats <count>", "answers to each item (default: 1)", wholeNumber(100))
    .option("--budget <usd>", "for all rounds together (default: the project's)", positiveNumber("2.5"))
    .option("--new", "start afresh, though the same probe is unfinished");
  addSideOptions(addArmOptions(command.optionsGroup("Both models:")));
  return command;
}

function addResultOptions(command: Command): void {
  addReportOptions(command.optionsGroup("The result:"))
    .option("--save <file>", "also write a .md, .json or .html file; may be repeated", savedFiles)
    .option("--alpha <level>", "the level of the tests together (default: 0.05)", positiveNumber("0.01", 1))
    .option("--cases <count>", "items of each kind to quote (default: 3)", wholeNumber(100_000, 0))
    .option("--no-text", "leave prompts and answers out")
    .addHelpText(
      "after",
      "\nExits with 1 if the candidate is shown to be worse, and with 3 if there is too little to judge.",
    );
  addRiftsName(command, "-o, --output", "save", savedFiles);
}

function names(text: string): string[] {
  const given = [...new Set(text.split(",").map((name) => name.trim()))].filter(Boolean);
  if (given.length > 0) return given;
  throw new InvalidArgumentError("Give at least one name.");
}

function perturbations(text: string): string[] {
  if (text === "both") return ["early", "mistake"];
  if (names(text).every((name) => name === "early" || name === "mistake")) return names(text);
  throw new InvalidArgumentError("Give early, mistake or both.");
}
