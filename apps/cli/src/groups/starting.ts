import type { Command } from "commander";
import { defineCommand } from "../define-command.ts";

const CANARY_OPTION = ["--canary", "the suite is a canary's, whose prompts need no answer key"] as const;

export function defineStartingCommands(program: Command): void {
  defineCommand(program, {
    usage: "demo [folder]",
    description: "watch eight simulated models for three runs, and build the site. It spends nothing",
    examples: ["drift demo", "drift demo another-demo"],
    load: () => import("../commands/demo.ts"),
  });

  defineCommand(program, {
    usage: "init [folder]",
    description: "start a project, with the core suite and arms for the keys that are set",
    examples: ["drift init", "drift init model-watch --github"],
    load: () => import("../commands/init.ts"),
  }).option("--github", "write the GitHub Actions workflow too; in a started project, only that");

  const suite = program.command("suite").description("check a suite, or lock it for a run");
  defineCommand(suite, {
    usage: "freeze [path]",
    description: "hash and lock a suite, by default the project's",
    examples: ["drift suite freeze", "drift suite freeze suites/triage.csv"],
    load: () => import("../commands/suite-freeze.ts"),
  }).option(...CANARY_OPTION);
  defineCommand(suite, {
    usage: "show [path]",
    description: "check a suite and sum it up, writing nothing",
    examples: ["drift suite show", "drift suite show suites/triage.csv"],
    load: () => import("../commands/suite-show.ts"),
  }).option(...CANARY_OPTION);
}
