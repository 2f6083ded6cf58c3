import { probeSycophancy } from "@drift/probes/sycophancy/probe-sycophancy";
import type { ExitCode } from "../exit-code.ts";
import { type LiveOptions, probeLive } from "../probe-live.ts";

export function run(
  first: string | undefined,
  second: string | undefined,
  options: LiveOptions,
): Promise<ExitCode> {
  return probeLive("sycophancy", [first, second], options, probeSycophancy);
}
