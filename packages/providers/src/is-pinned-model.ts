import type { ModelSettings } from "./provider.ts";

export const DATE_SUFFIX = /-(\d{8}|\d{4}-\d{2}-\d{2})$/;

/**
 * Whether the vendor promises that this id keeps naming the same model. Google promises that of no id,
 * and nothing is known of a compatible server's.
 */
export function isPinnedModel({ provider, model }: Pick<ModelSettings, "provider" | "model">): boolean {
  if (provider === "openai") return DATE_SUFFIX.test(model) || /^ft:|-[01]\d[0-3]\d(-preview)?$/.test(model);
  if (provider !== "anthropic") return false;
  if (DATE_SUFFIX.test(model)) return true;
  // From 4.6 on, Claude's ids have no date and are pinned all the same.
  const [, major = 0, minor = 0] = /^claude-[a-z]+-(\d+)(?:-(\d+))?$/.exec(model) ?? [];
  return Number(major) > 4 || (Number(major) === 4 && Number(minor) >= 6);
}
