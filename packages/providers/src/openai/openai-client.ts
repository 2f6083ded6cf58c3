import OpenAI from "openai";
import type { Endpoint } from "../base-url.ts";
import type { Connection } from "../provider.ts";
import { clientOptions, withoutVendorVariables } from "../sdk-options.ts";

export function openaiClient(settings: Endpoint, connection: Connection): OpenAI {
  return withoutVendorVariables(() => new OpenAI(clientOptions(settings, connection)));
}
