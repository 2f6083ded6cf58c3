import { InputError } from "@drift/input/input-error";
import { type Channel, openChannel } from "./channel.ts";
import { checkParams } from "./check-params.ts";
import { modelStatus } from "./model-status.ts";
import { openBatches } from "./open-batches.ts";
import type { Connection, ModelSettings, Provider } from "./provider.ts";
import { readReply } from "./read-reply.ts";
import type { Vendor } from "./vendor.ts";

/** Sends nothing yet. Throws `InputError` for settings that no call could be made with. */
export async function openProvider(settings: ModelSettings, connection: Connection): Promise<Provider> {
  const problem = checkParams(settings);
  if (problem) throw new InputError(problem);
  const channel = openChannel(settings, connection);
  const vendor = await openVendor(settings, connection, channel);
  return {
    async ask(prompt, signal) {
      const attempt = await channel.attempt((fetch) => vendor.send(vendor.body(prompt), fetch), signal);
      return readReply(attempt, prompt, vendor, channel.redactor);
    },
    modelStatus: () => modelStatus(vendor, settings.model),
    batches: vendor.batchApi && openBatches(vendor, vendor.batchApi, settings.max_tokens, channel.redactor),
    close: channel.close,
  };
}

/** Each SDK takes 50 to 125 ms to load, so only the one in use is imported. */
async function openVendor(
  settings: ModelSettings,
  connection: Connection,
  channel: Channel,
): Promise<Vendor> {
  switch (settings.provider) {
    case "anthropic":
      return (await import("./anthropic/anthropic-vendor.ts")).anthropicVendor(settings, connection, channel);
    case "google":
      return (await import("./google/google-vendor.ts")).googleVendor(settings, connection, channel);
    default:
      return (await import("./openai/openai-vendor.ts")).openaiVendor(settings, connection, channel);
  }
}
