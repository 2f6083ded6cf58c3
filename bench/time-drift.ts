import { join, resolve } from "node:path";
import { type Setting, timeProcess } from "./time-process.ts";

/** This checkout, or with $DRIFT_INSTALL the package that npm installed in that folder. */
export const DRIFT_PACKAGE = process.env.DRIFT_INSTALL
  ? resolve(process.env.DRIFT_INSTALL, "node_modules/model-drift")
  : resolve(import.meta.dirname, "..");

export const DRIFT = [process.execPath, join(DRIFT_PACKAGE, "dist/cli.js")];

/** `line` is what follows `drift`, with no space inside an argument. */
export function timeDrift(cwd: string, line: string, setting: Setting = {}) {
  return timeProcess([...DRIFT, ...line.split(" ")], { cwd, ...setting });
}
