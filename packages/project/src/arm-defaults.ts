import type { ArmSettings } from "@drift/records/run";
import type { Arm } from "./project.ts";

export const ARM_DEFAULTS = {
  concurrency: 8,
  timeout_seconds: 120,
  max_attempts: 7,
  max_tokens: 2048,
  mode: "live",
} as const;

/** An arm made without a config, with every default filled in. */
export function defaultArm(
  id: string,
  settings: Pick<ArmSettings, "provider" | "model"> & Partial<ArmSettings>,
): Arm {
  const { max_tokens, mode, ...limits } = ARM_DEFAULTS;
  return { id, role: null, settings: { max_tokens, mode, ...settings }, ...limits };
}
