import { GoogleGenAI } from "@google/genai";
import { baseUrl, type Endpoint } from "../base-url.ts";
import type { Connection } from "../provider.ts";
import { sdkKey, withoutVendorVariables } from "../sdk-options.ts";

export function googleClient(settings: Endpoint, connection: Connection): GoogleGenAI {
  const httpOptions = { baseUrl: baseUrl(settings) };
  return withoutVendorVariables(
    () => new GoogleGenAI({ apiKey: sdkKey(connection), vertexai: false, httpOptions }),
  );
}
