import type { Command } from "commander";
import { webAddress } from "../arm-options.ts";
import { defineCommand } from "../define-command.ts";

export function definePublishingCommands(program: Command): void {
  const site = program.command("site").description("build the static site");
  defineCommand(site, {
    usage: "build",
    description: "build the static site, with its feeds, badges and data, from the record",
    examples: ["drift site build", "drift site build --out public"],
    readsRecord: true,
    load: () => import("../commands/site-build.ts"),
  })
    .option("--out <folder>", "a new or empty folder, or one that an earlier build made", "site")
    .option(
      "--subscribe-url <url>",
      "the drift serve that takes sign-ups, in place of subscribe_url",
      webAddress,
    );
}
