import type { Command } from "commander";
import { defineCommand } from "../define-command.ts";

export function definePublishingCommands(program: Command): void {
  const site = program.command("site").description("Build the static site");
  defineCommand(site, {
    usage: "build",
    description: "Build the static site, with its feeds, badges and data, from the record",
    examples: ["drift site build", "drift site build --out public"],
    load: () => import("../commands/site-build.ts"),
  }).option("--out <folder>", "a new or empty folder, or one that an earlier build made", "site");
}
