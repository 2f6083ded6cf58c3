import { InputError } from "@drift/input/input-error";
import type { SuiteOptions } from "@drift/suite/to-item";
import { CONFIG_FILE, readProjectIfAny } from "./load-project.ts";

export interface ChosenSuite {
  path: string;
  options: SuiteOptions;
}

/** The suite that was named or, with none, the project's own and its canary's. */
export function chooseSuites(folder: string, named: string | undefined, isCanary: boolean): ChosenSuite[] {
  if (named !== undefined) return [{ path: named, options: { openPrompts: isCanary } }];
  const project = readProjectIfAny(folder);
  if (!project) throw new InputError(`There is no ${CONFIG_FILE} here. Name a suite's folder or file.`);
  const canary = project.canary?.suite;
  return [
    { path: project.suite, options: {} },
    ...(canary ? [{ path: canary, options: { openPrompts: true } }] : []),
  ];
}
