import { quote } from "@drift/input/quote";
import { isPinnedModel } from "@drift/providers/is-pinned-model";
import type { ModelSettings } from "@drift/providers/provider";

/**
 * Why a model cannot be a judge, or null if it can. Anthropic's and OpenAI's ids show whether they are pinned.
 * Of any other, only the user can say so, which `declared` reports.
 */
export function checkPinned(
  settings: Pick<ModelSettings, "provider" | "model">,
  declared: boolean,
): string | null {
  const { provider, model } = settings;
  if (isPinnedModel(settings)) return null;
  const why = "A judge that changes unseen would pass for a change in what it grades.";
  if (provider === "anthropic" || provider === "openai" || /[-:@]latest$/.test(model))
    return `the judge ${quote(model)} is an alias, which its vendor may repoint. ${why} Name a dated snapshot.`;
  return declared ? null : `nothing shows that the judge ${quote(model)} is pinned. ${why}`;
}
