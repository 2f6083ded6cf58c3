import { InputError } from "@drift/input/input-error";
import type { JsonObject } from "@drift/input/json";
import { LIMITS } from "@drift/input/limits";
import { nearestName } from "@drift/input/nearest-name";
import { quote } from "@drift/input/quote";
import { readText } from "@drift/input/read-text";
import { defaultArm } from "@drift/project/arm-defaults";
import { readTemplate } from "@drift/project/parse-project";
import type { Arm, Project } from "@drift/project/project";
import { baseUrl } from "@drift/providers/base-url";
import { checkParams } from "@drift/providers/check-params";
import { PROVIDER_NAMES, type Price } from "@drift/providers/provider";
import { resolveModelName } from "@drift/providers/resolve-model-name";
import { readyArms } from "@drift/runner/ready-arm";
import type { ReadyArm, RunContext } from "@drift/runner/task";

/** As `addArmOptions` names them. The address and the key are for models only: an arm has its own. */
export interface ArmOptions {
  baseUrl?: string | undefined;
  apiKeyEnv?: string | undefined;
  system?: string | undefined;
  promptFile?: string | undefined;
  maxTokens?: number | undefined;
  params?: JsonObject | undefined;
  price?: Price | undefined;
  concurrency?: number | undefined;
}

export interface ArmChoice extends ArmOptions {
  /** An arm of the project, or a model as `[provider:]model[@address]`. */
  name: string;
  /** What it does, if it is not one of those that are compared, such as `proposer`. */
  aide?: string;
}

/** The arms that the user named, in order, each live and with an id of its own. */
export function resolveArms(
  choices: readonly ArmChoice[],
  project: Project | null,
  env: RunContext["env"],
  now: Date,
): Promise<ReadyArm[]> {
  const known = project?.arms ?? [];
  const arms = choices.map((choice) =>
    withOptions(known.find(({ id }) => id === choice.name) ?? modelArm(choice, known), choice),
  );
  const models = arms.filter((_, place) => !known.some(({ id }) => id === choices[place]?.name));
  if (models.length === 0 && choices.some((choice) => choice.baseUrl ?? choice.apiKeyEnv)) {
    throw new InputError(
      "--base-url and --api-key-env are for model names. An arm takes them from drift.yaml.",
    );
  }
  confineKeys(models);
  return readyArms(withOwnIds(arms, choices), env, now);
}

function modelArm({ name, baseUrl: shared, apiKeyEnv }: ArmChoice, known: Arm[]): Arm {
  const [, id = name, base_url = shared] = /^(.+?)@(https?:\/\/.*)$/i.exec(name) ?? [];
  // Otherwise gpt-4o@localhost:8080 would pass for a model of OpenAI's, and its prompts would go there.
  if (base_url === undefined && name.includes("@"))
    throw new InputError(
      `${quote(name)}: the address after "@" must start with http:// or https://, as in MODEL@http://127.0.0.1:8080/v1.`,
    );
  // A gateway serves models under their vendors' names, and prompts meant for it must not go to the vendor.
  const compatible = base_url !== undefined && !PROVIDER_NAMES.some((each) => id.startsWith(`${each}:`));
  const model = compatible ? ({ provider: "openai-compatible", model: id } as const) : resolveModelName(id);
  if (!model?.model.trim()) throw unknownName(id, known);
  return {
    ...defaultArm(model.model, { ...model, ...(base_url !== undefined && { base_url }) }),
    api_key_env: apiKeyEnv,
  };
}

function unknownName(name: string, known: Arm[]): InputError {
  const ids = known.map(({ id }) => id);
  const nearest = nearestName(name, ids);
  const arms = ids.length > 0 ? ` The arms are: ${ids.join(", ")}.` : "";
  const fix = nearest
    ? `Did you mean ${quote(nearest)}?`
    : `Name its vendor, as in openai:MODEL, or its server, as in MODEL@http://127.0.0.1:8080/v1.${arms}`;
  return new InputError(`${quote(name)} is neither an arm nor a model of a known vendor. ${fix}`);
}

function withOptions(arm: Arm, options: ArmOptions): Arm {
  const { system, promptFile, maxTokens, params } = options;
  const settings = {
    ...arm.settings,
    mode: "live" as const,
    ...(system !== undefined && { system: system || undefined }),
    ...(promptFile !== undefined && { template: promptTemplate(promptFile) }),
    ...(maxTokens !== undefined && { max_tokens: maxTokens }),
    ...(Object.keys(params ?? {}).length > 0 && { params: { ...arm.settings.params, ...params } }),
  };
  const fault = checkParams(settings);
  if (fault) throw new InputError(`--${fault}`);
  const { price = arm.price, concurrency = arm.concurrency } = options;
  return { ...arm, settings, price, concurrency };
}

function promptTemplate(file: string): string | undefined {
  const text = readText(file, LIMITS.yamlBytes);
  return readTemplate(file, { readFile: () => text }, (message) => {
    throw new InputError(message);
  });
}

/** A named key is for one host: that of the models with an address, or else the one vendor's. */
function confineKeys(models: Arm[]): void {
  const addressed = models.filter(({ settings }) => settings.base_url !== undefined);
  const hosts = new Map<string, string>();
  for (const arm of models) {
    const host = new URL(baseUrl(arm.settings)).origin;
    if (addressed.length > 0 && !addressed.includes(arm)) arm.api_key_env = undefined;
    if (arm.api_key_env === undefined) continue;
    if ((hosts.get(arm.api_key_env) ?? host) !== host) {
      throw new InputError(
        "--api-key-env would send one key to two hosts. Make each model an arm in drift.yaml, with its own api_key_env.",
      );
    }
    hosts.set(arm.api_key_env, host);
  }
}

/** An aide gives way to the sides, which keep the names that they would have without it. */
function withOwnIds(arms: Arm[], choices: readonly ArmChoice[]): Arm[] {
  const sides = arms.filter((_, place) => choices[place]?.aide === undefined);
  return arms.map((arm, place) => {
    const aide = choices[place]?.aide;
    if ((aide ? arms : sides).every((other) => other === arm || other.id !== arm.id)) return arm;
    const side = sides.indexOf(arm);
    return {
      ...arm,
      id: `${arm.id}/${aide ?? (sides.length === 2 ? ["baseline", "candidate"][side] : side + 1)}`,
    };
  });
}
