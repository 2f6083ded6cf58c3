import { textAt, tryJson } from "./json-fields.ts";
import { type Failure, ProviderError } from "./provider-error.ts";

/** How far this machine's clock may be from the vendor's when a batch is sought by its time. */
export const CLOCK_MARGIN_MS = 24 * 3600 * 1000;

export const RESULTS_GONE: Failure = {
  cause: "provider",
  error: "The vendor no longer keeps the results of this batch.",
};

/** A batch's JSON Lines results by request id. Null if the vendor has deleted them. */
export async function resultLines(download: Promise<string>): Promise<Map<string, unknown> | null> {
  let text: string;
  try {
    text = await download;
  } catch (error) {
    if (error instanceof ProviderError && (error.status === 404 || error.status === 410)) return null;
    throw error;
  }
  const lines = new Map<string, unknown>();
  for (const line of text.split("\n")) {
    if (line.trim() === "") continue;
    const json = tryJson(line);
    const id = textAt(json, "custom_id");
    if (id === null) throw incompleteResults();
    lines.set(id, json);
  }
  return lines;
}

/** To pass over a missing result would have its request sent and paid for again. */
export function incompleteResults(): ProviderError {
  return new ProviderError({ cause: "bad_reply", error: "The batch's results did not arrive whole." });
}
