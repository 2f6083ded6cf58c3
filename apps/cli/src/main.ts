#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { InputError } from "@drift/input/input-error";
import { DamagedRecordError } from "@drift/records/damaged-record-error";
import { RecordBusyError } from "@drift/records/record-busy-error";
import { CommanderError } from "commander";
import { EXIT, type ExitCode } from "./exit-code.ts";
import { createProgram } from "./program.ts";

// Not in Node's default folder, which every user of the machine can write to.
enableCompileCache(join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "drift"));

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

// A job of `drift serve` must not outlive a service that was killed, and hold the record against the next.
process.once("disconnect", () => process.kill(process.pid, "SIGTERM"));
if (process.connected === false) process.exit(EXIT.incomplete);
process.channel?.unref();

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}

function reportFailure(error: unknown): ExitCode {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof InputError) return say(error.message, EXIT.badInput);
  if (error instanceof DamagedRecordError) return say(error.message, EXIT.finding);
  if (error instanceof RecordBusyError) return say(error.message, EXIT.incomplete);
  if (error instanceof Error && "syscall" in error) {
    const advice = "Check the path, its permissions and the free space, then run the command again.";
    return say(`${error.message}\n${advice} What was recorded is safe.`, EXIT.incomplete);
  }
  // Exit code 1 means a finding, so a failure of drift itself must not use it.
  console.error(error);
  return say("This is a fault in drift. Please report it with the lines above.", EXIT.incomplete);
}

function say(message: string, code: ExitCode): ExitCode {
  console.error(message);
  return code;
}
