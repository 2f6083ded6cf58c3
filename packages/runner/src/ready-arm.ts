import { InputError } from "@drift/input/input-error";
import type { Arm } from "@drift/project/project";
import { batchPrice } from "@drift/providers/batch-price";
import { findKey } from "@drift/providers/find-key";
import { findPrice } from "@drift/providers/find-price";
import { openProvider } from "@drift/providers/open-provider";
import type { Provider } from "@drift/providers/provider";
import type { ReadyArm, RunContext } from "./task.ts";

export async function readyArm(arm: Arm, env: RunContext["env"], now: Date): Promise<ReadyArm> {
  const { variable, key, required } = findKey(arm.settings, arm.api_key_env, env);
  const price = arm.price ?? (await findPrice(arm.settings, now));
  return {
    ...arm,
    apiKey: key,
    missingKey: required && key === null ? variable : null,
    rate: price && arm.settings.mode === "batch" ? batchPrice(price) : price,
  };
}

export function readyArms(arms: Arm[], env: RunContext["env"], now: Date): Promise<ReadyArm[]> {
  return Promise.all(arms.map((arm) => readyArm(arm, env, now)));
}

export function connect(arm: ReadyArm): Promise<Provider> {
  return openProvider(arm.settings, { apiKey: arm.apiKey, timeoutMs: arm.timeout_seconds * 1000 });
}

export function requireKeys(arms: ReadyArm[]): void {
  refuse(
    arms,
    (arm) =>
      arm.missingKey && `needs a key. Store one with "drift setup ${arm.missingKey}", or set that variable.`,
  );
}

/** A budget cannot be kept without prices. */
export function requirePrices(arms: ReadyArm[]): void {
  refuse(arms, (arm) =>
    arm.rate === null
      ? `has no known price, which a budget needs. Give it \`price: { input: 0.25, output: 2 }\`, in US$ a million tokens (0 for your own server).`
      : null,
  );
}

function refuse(arms: ReadyArm[], findFault: (arm: ReadyArm) => string | null): void {
  const faults = arms.flatMap((arm) => {
    const fault = findFault(arm);
    return fault ? `${arm.line === undefined ? "" : `drift.yaml:${arm.line}: `}arm "${arm.id}" ${fault}` : [];
  });
  if (faults.length > 0) throw new InputError(faults.join("\n"));
}
