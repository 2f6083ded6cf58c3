import { contentHash } from "@drift/input/content-hash";
import { InputError } from "@drift/input/input-error";
import type { JsonObject } from "@drift/input/json";
import { isJsonObject } from "@drift/input/parse-json";
import { quote } from "@drift/input/quote";
import { ARM_DEFAULTS } from "@drift/project/arm-defaults";
import { checkParams } from "@drift/providers/check-params";
import type { ModelSettings } from "@drift/providers/provider";
import type { ReadyArm } from "@drift/runner/task";
import type { Item, Suite } from "@drift/suite/suite";

const SAMPLING = ["temperature", "top_p", "top_k"];
const GOOGLE_NAMES = new Map([
  ["top_p", "topP"],
  ["top_k", "topK"],
]);

/**
 * The arm with the suite's `model_params` beneath its own settings. A suite is written for every vendor,
 * so what this one would reject is left out, and named in `dropped`.
 */
export function withSuiteParams(arm: ReadyArm, suite: Suite): { arm: ReadyArm; dropped: string[] } {
  const { max_tokens, maxOutputTokens, ...wanted } = suiteParams(suite);
  const fault = checkParams({ params: wanted });
  if (fault) throw new InputError(`model_${fault}`, { file: suite.name });
  const cap = max_tokens ?? maxOutputTokens ?? arm.settings.max_tokens;
  if (typeof cap !== "number" || !Number.isInteger(cap) || cap < 1) {
    throw new InputError("max_tokens in model_params must be a whole number above 0.", { file: suite.name });
  }

  const rejected = rejectedParams({ ...arm.settings, params: { ...wanted, ...arm.settings.params } });
  const dropped = Object.keys(wanted).filter((name) => rejected.includes(name));
  const kept = Object.fromEntries(Object.entries(wanted).filter(([name]) => !rejected.includes(name)));
  const params = {
    ...(arm.settings.provider === "google" ? inGooglesWords(kept, arm.settings) : kept),
    ...arm.settings.params,
  };
  const settings = {
    ...arm.settings,
    ...(arm.settings.max_tokens === ARM_DEFAULTS.max_tokens && { max_tokens: cap }),
    ...(Object.keys(params).length > 0 && { params }),
  };
  return { arm: { ...arm, settings }, dropped };
}

function suiteParams({ name, items }: Suite): JsonObject {
  const paramsOf = (item?: Item): JsonObject =>
    isJsonObject(item?.options?.model_params) ? item.options.model_params : {};
  const [first] = items;
  const params = paramsOf(first);
  const [text, hash] = [JSON.stringify(params), contentHash(params)];
  const odd = items.find(
    (item) => JSON.stringify(paramsOf(item)) !== text && contentHash(paramsOf(item)) !== hash,
  );
  if (!first || !odd) return params;
  throw new InputError(
    `cases ${quote(first.id)} and ${quote(odd.id)} have different model_params. Set them once for the whole suite, or split it.`,
    { file: name },
  );
}

export function rejectedParams({ provider, model, params }: ModelSettings): string[] {
  if (provider === "google") return [];
  if (provider === "openai-compatible") return ["thinking_level"];
  const reasons = /^(gpt-[5-9]|o\d)/.test(model) && params?.reasoning_effort !== "none";
  return ["thinking_level", ...(provider === "anthropic" || reasons ? SAMPLING : ["top_k"])];
}

function inGooglesWords({ thinking_level, ...rest }: JsonObject, { params }: ModelSettings): JsonObject {
  const named = Object.entries(rest).map(([name, value]) => [GOOGLE_NAMES.get(name) ?? name, value] as const);
  if (thinking_level) named.push(["thinkingConfig", { thinkingLevel: String(thinking_level).toUpperCase() }]);
  const own = isJsonObject(params?.generationConfig) ? params.generationConfig : {};
  return Object.fromEntries(named.filter(([name]) => !(name in own)));
}
