import { count, jsonObject, name, numberThat, oneOf, section, text } from "@drift/input/fields";
import { checkParams } from "@drift/providers/check-params";
import { PROVIDER_NAMES } from "@drift/providers/provider";
import { ROLES } from "@drift/records/run";
import type { z } from "zod";
import { variableName, webAddress } from "./address-fields.ts";
import { ARM_DEFAULTS } from "./arm-defaults.ts";
import type { Arm } from "./project.ts";

const dollars = numberThat("US$ a million tokens, as a plain number such as 0.25", (value) => value >= 0);

export const armSection = section({
  id: name,
  role: oneOf(ROLES).optional(),
  provider: oneOf(PROVIDER_NAMES),
  model: name,
  base_url: webAddress.optional(),
  api_key_env: variableName.optional(),
  system: text.optional(),
  prompt_file: name.optional(),
  max_tokens: count(10_000_000).default(ARM_DEFAULTS.max_tokens),
  params: jsonObject.optional(),
  mode: oneOf(["live", "batch"]).default(ARM_DEFAULTS.mode),
  concurrency: count(1000).default(ARM_DEFAULTS.concurrency),
  requests_per_minute: numberThat("a number above 0", (value) => value > 0).optional(),
  timeout_seconds: numberThat("above 0 and at most 86400", (value) => value > 0 && value <= 86_400).default(
    ARM_DEFAULTS.timeout_seconds,
  ),
  max_attempts: count(100).default(ARM_DEFAULTS.max_attempts),
  price: section({
    input: dollars,
    output: dollars,
    cache_read: dollars.optional(),
    cache_write: dollars.optional(),
  }).optional(),
}).superRefine(({ provider, base_url, params }, context) => {
  const note = (key: string, message: string): void =>
    context.addIssue({ code: "custom", path: [key], message });
  if (provider === "openai-compatible" && !base_url) {
    note("base_url", "is needed for an openai-compatible server. Add it, such as http://127.0.0.1:8080/v1.");
  }
  const fault = checkParams({ params });
  if (fault) note("params", fault.replace(/^params /, ""));
});

export type ArmSection = z.output<typeof armSection>;

/** Sorts an arm's keys into the settings that can change its answers, and the rest. */
export function toArm(written: ArmSection, template: string | undefined, line: number | undefined): Arm {
  const { provider, model, base_url, system, max_tokens, params, mode, prompt_file, role, ...rest } = written;
  return {
    ...rest,
    role: role ?? null,
    settings: {
      provider,
      model,
      max_tokens,
      mode,
      ...(base_url && { base_url }),
      ...(system && { system }),
      ...(params && Object.keys(params).length > 0 && { params }),
      ...(template && { template }),
    },
    line,
  };
}
