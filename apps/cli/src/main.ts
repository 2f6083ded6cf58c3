#!/usr/bin/env node
import { InputError } from "@drift/input/input-error";
import { CommanderError } from "commander";
import { EXIT } from "./exit-code.ts";
import { createProgram } from "./program.ts";

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else if (error instanceof InputError) {
    console.error(error.message);
    process.exitCode = EXIT.badInput;
  } else {
    // Exit code 1 means a finding, so a failure of drift itself must not use it.
    console.error(error);
    process.exitCode = EXIT.incomplete;
  }
}
