import { spawnSync } from "node:child_process";
import { show } from "../show-figure.ts";

export const PYTHON = process.env.PYTHON ?? "python3";

/** Says so where the peer is missing. */
export function pythonHas(module: string): boolean {
  const found = spawnSync(PYTHON, ["-c", `import ${module}`]).status === 0;
  if (!found) show(module, "not measured: set PYTHON to a Python that has it");
  return found;
}
