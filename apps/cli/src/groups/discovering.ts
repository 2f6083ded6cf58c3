import { type Command, Option } from "commander";
import { addArmOptions, params, positiveNumber, price, wholeNumber } from "../arm-options.ts";
import { defineCommand } from "../define-command.ts";
import { addReportOptions } from "../report-options.ts";

export function defineDiscoverCommand(program: Command): void {
  const command = defineCommand(program, {
    usage: "discover <baseline> <candidate>",
    description: "have a model write a suite that tells two others apart",
    examples: [
      "drift discover gpt-5.4-mini gpt-6-luna --proposer claude-haiku-4-5 --suite reasoning --budget 2",
    ],
    load: () => import("../commands/discover.ts"),
  })
    .requiredOption(
      "--proposer <model>",
      "the arm or model that writes cases: a strong one, of a third family",
    )
    .option("--suite <path>", "the seed, whose cases are its examples (default: the project's)")
    .option("--save <file>", "the suite to write, which must not exist", "discovered.yaml")
    .addOption(
      new Option("--direction <direction>", "the candidate's (default: whichever has more cases)").choices([
        "regressions",
        "improvements",
      ]),
    )
    .option("--target-power <power>", "stop once the suite is this sensitive", positiveNumber("0.9", 1), 0.9)
    .option("--alpha <level>", "the level of the tests", positiveNumber("0.05", 1), 0.05)
    .option("--max-cases <count>", "stop at so many cases", wholeNumber(500), 50)
    .option("--rounds <count>", "stop after so many rounds", wholeNumber(1000), 10)
    .option("--batch-size <count>", "cases to propose in each round", wholeNumber(200), 16)
    .option(
      "--repeats <count>",
      "calls to each model to retest a case, and to confirm it",
      wholeNumber(100, 2),
      4,
    )
    .option("--budget <usd>", "stop before spending more (default: budget_usd)", positiveNumber("5"))
    .option("--proposer-max-tokens <count>", "the cap on its replies", wholeNumber(10_000_000), 8192)
    .option("--proposer-params <json>", "as --params, which is for the two models only", params)
    .option("--proposer-price <input,output>", "as --price, which is for the two models only", price);
  addReportOptions(addArmOptions(command));
}
