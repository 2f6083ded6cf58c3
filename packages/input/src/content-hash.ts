import { hash } from "node:crypto";
import { canonicalText } from "./canonical-text.ts";

export function sha256(data: string | Uint8Array): string {
  return hash("sha256", data);
}

/** The hash of a value's canonical JSON (RFC 8785), which key order and spacing do not change. */
export function contentHash(value: unknown): string {
  return sha256(canonicalText(value));
}
