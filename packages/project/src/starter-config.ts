import { findKey } from "@drift/providers/find-key";
import type { ProviderName } from "@drift/providers/provider";

type Env = Record<string, string | undefined>;

/** Each vendor's small models. Thinking is off or minimal, since it costs money and adds noise. */
const PANEL: { provider: ProviderName; note: string; arms: string }[] = [
  {
    provider: "anthropic",
    note: "Anthropic",
    arms: `- id: anthropic-snapshot
  role: snapshot
  provider: anthropic
  model: claude-haiku-4-5-20251001
- id: anthropic-alias
  role: alias
  provider: anthropic
  model: claude-haiku-4-5
- id: anthropic-5-snapshot
  role: snapshot
  provider: anthropic
  model: claude-haiku-5-5   # pinned, though it has no date
  params: { thinking: { type: disabled } }`,
  },
  {
    provider: "openai",
    note: "OpenAI",
    arms: `- id: openai-snapshot
  role: snapshot
  provider: openai
  model: gpt-5.4-mini-2026-03-17
  params: { reasoning_effort: none }
- id: openai-alias
  role: alias
  provider: openai
  model: gpt-5.4-mini
  params: { reasoning_effort: none }`,
  },
  {
    provider: "google",
    note: "Google's ids are stable, not pinned, so both count as aliases. Google",
    arms: `- id: google-stable
  role: alias
  provider: google
  model: gemini-3.5-flash-lite
  params: { thinkingConfig: { thinkingLevel: MINIMAL } }
- id: google-alias
  role: alias
  provider: google
  model: gemini-flash-lite-latest
  params: { thinkingConfig: { thinkingLevel: MINIMAL } }`,
  },
];

const CONTROL = `- id: control
  role: control
  provider: openai-compatible
  model: my-open-model
  base_url: http://127.0.0.1:8080/v1
  concurrency: 1
  price: { input: 0, output: 0 }`;

export interface StarterConfig {
  text: string;
  /** The key variables that are set, whose arms are on, and those that are not. */
  keys: { found: string[]; missing: string[] };
}

/** A first `drift.yaml`: arms for the keys in `env`, and the rest commented out. */
export function starterConfig(recipient: string, env: Env): StarterConfig {
  const vendors = PANEL.map(({ provider, note, arms }) => {
    const { variable, key } = findKey({ provider }, undefined, env);
    const isOn = key !== null;
    return { isOn, variable: variable ?? "", text: `  # ${note} needs ${variable}.\n${indent(arms, isOn)}` };
  });
  const text = `title: Model watch
suite: suites/core
repeats: 5          # times each item is asked in a run
budget_usd: 30      # the most for a run, together with its month of the canary
schedule: { every: month, sittings: 5 }

# Held-out items are encrypted to these public keys.
recipients:
  - ${recipient}

# A snapshot is pinned, an alias may be repointed, and a control cannot change.
# To use an arm that is commented out, remove the "# " from each of its lines.
arms:
${vendors.map((vendor) => vendor.text).join("\n\n")}

  # Open weights on a server of your own, such as llama.cpp's.
${indent(CONTROL, false)}
`;
  const variables = (isOn: boolean): string[] =>
    vendors.filter((v) => v.isOn === isOn).map((v) => v.variable);
  return { text, keys: { found: variables(true), missing: variables(false) } };
}

function indent(lines: string, isOn: boolean): string {
  return lines.replace(/^/gm, isOn ? "  " : "  # ");
}
