import type { Command } from "commander";
import { defineCommand } from "../define-command.ts";
import { addRunChoice } from "../run-choice.ts";

export function defineKeepingCommands(program: Command): void {
  defineCommand(program, {
    usage: "verify",
    description: "check that nothing in the record was edited or removed",
    examples: ["drift verify", "drift verify --head 9c1185a5c5e9"],
    readsRecord: true,
    load: () => import("../commands/verify.ts"),
  })
    .option(
      "--head <hash>",
      "a manifest that the record must hold, as the site or an earlier verify shows it",
    )
    .option("--json", "print the result as JSON");

  defineCommand(program, {
    usage: "mark",
    description: "set a bad run aside for good: it stays on record, but no verdict rests on it",
    examples: [
      'drift mark --run 2027-03 --reason "our proxy cut answers short"',
      'drift mark --run 2027-03 --arm control --reason "wrong weights loaded"',
    ],
    readsRecord: true,
    load: () => import("../commands/mark.ts"),
  })
    .requiredOption("--run <id>", "which run")
    .option("--arm <id>", "only this arm of it")
    .requiredOption("--reason <text>", "what was wrong; reports and the site show it");

  const regrade = defineCommand(program, {
    usage: "regrade",
    description: "record new grades for answers whose grader has been updated",
    examples: ["drift regrade", "drift regrade --run 2027-03"],
    readsRecord: true,
    load: () => import("../commands/regrade.ts"),
  }).option("--json", "print the result as JSON");
  addRunChoice(regrade, "all");
}
