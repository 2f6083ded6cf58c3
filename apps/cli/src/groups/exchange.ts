import { type Command, InvalidArgumentError, Option } from "commander";
import { defineCommand } from "../define-command.ts";

export function defineExchangeCommands(program: Command): void {
  defineCommand(program, {
    usage: "import <file>",
    description: "add answers from CSV, JSON Lines, promptfoo or Rift to the record",
    examples: [
      "drift import answers.csv",
      "drift import log.csv --map item=question_id,answer=output --set run=2027-01 --scoring number",
      "drift import promptfoo-results.json",
    ],
    load: () => import("../commands/import.ts"),
  })
    .option("--map <column=name,...>", "take drift's columns from the file's own", pairs)
    .option("--set <column=value,...>", "give a column one value in every row", pairs)
    .option(
      "--scoring <name,...>",
      "grade rows that name no scoring by the first of these that suits them",
      list,
    )
    .option("--ignore <name,...>", "pass over these columns of the file", list)
    .option("--publish", "let the prompts and answers reach the site, feeds, mail and chat")
    .option("--canary", "the file holds a daily canary: `run` is the day, and `answer` alone is enough");

  defineCommand(program, {
    usage: "export",
    description: "print the record's answers, a row for each call",
    examples: ["drift export > answers.csv", "drift export --run 2027-01 --format jsonl"],
    readsRecord: true,
    load: () => import("../commands/export.ts"),
  })
    .option("--run <id>", "only this run")
    .option("--arm <id>", "only this arm")
    .option("--canary", "the canary's days in place of the runs")
    .addOption(
      new Option("--format <format>", "how to write the rows").choices(["csv", "jsonl"]).default("csv"),
    );
}

function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((each) => each.trim())];
}

/** A comma begins a new pair only before `name=`, so a value may hold one. */
function pairs(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const all = new Map(Object.entries(earlier));
  for (const pair of text.split(/,(?=\s*\w+\s*=)/)) {
    const [, name, value] = /^\s*(\w+)\s*=(.+)$/s.exec(pair) ?? [];
    if (!name || !value?.trim()) throw new InvalidArgumentError("Write pairs such as item=id,answer=output.");
    if (all.has(name)) throw new InvalidArgumentError(`Give ${name} once.`);
    all.set(name, value.trim());
  }
  return Object.fromEntries(all);
}
