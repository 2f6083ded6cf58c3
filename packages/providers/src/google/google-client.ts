import { GoogleGenAI } from "@google/genai";
import { baseUrl, type Endpoint } from "../base-url.ts";
import type { Connection } from "../provider.ts";
import { sdkKey, withoutVendorVariables } from "../sdk-options.ts";

export function googleClient(settings: Endpoint, connection: Connection): GoogleGenAI {
  // The SDK's default is v1. The fields that drift reads are those of v1beta's reference.
  const httpOptions = { baseUrl: baseUrl(settings), apiVersion: "v1beta" };
  return withoutVendorVariables(
    () => new GoogleGenAI({ apiKey: sdkKey(connection), vertexai: false, httpOptions }),
  );
}
