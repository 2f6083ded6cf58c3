/**
 * A value's canonical JSON (RFC 8785). The RFC refuses half a surrogate pair, but prompts and answers that
 * were cut short hold them, so here it is written as `JSON.stringify` escapes it.
 */
export function canonicalText(value: unknown): string {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${value} is not allowed`);
  if (value === null || typeof value !== "object") return JSON.stringify(value) ?? "null";
  if ("toJSON" in value && typeof value.toJSON === "function") return canonicalText(value.toJSON());
  if (Array.isArray(value)) return `[${Array.from(value, canonicalText).join(",")}]`;
  const fields = value as Record<string, unknown>;
  const members = Object.keys(fields)
    .filter((name) => fields[name] !== undefined)
    .sort()
    .map((name) => `${JSON.stringify(name)}:${canonicalText(fields[name])}`);
  return `{${members.join(",")}}`;
}
