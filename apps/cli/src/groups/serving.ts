import { type Command, InvalidArgumentError, Option } from "commander";
import { defineCommand } from "../define-command.ts";

export function defineServingCommands(program: Command): void {
  defineCommand(program, {
    usage: "notify",
    description: "send each channel the changes and alerts that it has not had yet",
    examples: ["drift notify", "drift notify --test"],
    load: () => import("../commands/notify.ts"),
  })
    .addOption(new Option("--test", "send each channel a test message instead").conflicts("dryRun"))
    .option("--dry-run", "list what would be sent, and send nothing")
    .option("--quiet", "say nothing of a channel that had nothing to send");

  defineCommand(program, {
    usage: "serve",
    description: "keep the schedule, serve the site, take sign-ups and send the news",
    examples: ["drift serve", "drift serve --host 0.0.0.0 --port 8080 --behind-proxy"],
    load: () => import("../commands/serve.ts"),
  })
    .option("--host <address>", "where to listen; 0.0.0.0 for every interface", "127.0.0.1")
    .option("--port <number>", "0 for any free port", parsePort, 8080)
    .option("--cron <expression>", "when to do what the schedule owes, in UTC", "7 * * * *")
    .option("--no-run", "call no model, when the record is made elsewhere")
    .option("--behind-proxy", "take each client's address from the end of X-Forwarded-For", false);
}

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
}
