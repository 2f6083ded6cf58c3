import type { Prompt } from "@drift/providers/provider";
import type { ArmSettings } from "@drift/records/run";

/** What is sent for an item: nothing of its answer key, and its input inside the arm's template. */
export function itemPrompt(
  { input, history, choices }: Prompt,
  { template }: Pick<ArmSettings, "template">,
): Prompt {
  // Splitting keeps a `$&` in the input from being read as a replacement pattern.
  return { input: template?.split("{input}").join(input) ?? input, history, choices };
}
