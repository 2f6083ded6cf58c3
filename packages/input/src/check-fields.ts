import type { z } from "zod";
import type { Place } from "./input-error.ts";
import { nearestName } from "./nearest-name.ts";
import type { Problems } from "./problems.ts";
import { quote } from "./quote.ts";
import type { Path } from "./read-yaml.ts";

export interface Checking {
  placeOf(path: Path): Place;
  problems: Problems;
  /** What the whole value is called, such as "a case". */
  subject: string;
  /** An unknown key may be a stray piece of the text, and so is not shown. */
  secret?: boolean;
}

/** The value as a schema made of `fields.ts` reads it, or null after noting all that is wrong with it. */
export function checkFields<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
  checking: Checking,
): Output | null {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { issues } = result.error;
  const found: { message: string; place: Place }[] = [];
  const note = (path: Path, message: string): void =>
    void found.push({ message, place: checking.placeOf(path) });
  const misspelt = new Set<string>();
  for (const issue of issues) {
    if (issue.code !== "unrecognized_keys") continue;
    for (const key of issue.keys) {
      const nearest = nearestName(key, issue.message.split(", "));
      misspelt.add([...issue.path, nearest].join("."));
      const fix = nearest ? `Did you mean "${nearest}"?` : `Remove it, or use one of ${issue.message}.`;
      note([...issue.path, key], `unknown key${checking.secret ? "" : ` ${quote(key)}`}. ${fix}`);
    }
  }
  for (const { code, path, message } of issues) {
    if (code === "unrecognized_keys") continue;
    const subject = subjectOf(path) ?? checking.subject;
    if (code === "custom" || !isMissing(value, path)) note(path, `${subject} ${message}`);
    else if (!misspelt.has(path.join("."))) note(path, `${subject} is missing or blank. Give it a value.`);
  }
  found.sort((a, b) => (a.place.line ?? 0) - (b.place.line ?? 0));
  for (const { message, place } of found) checking.problems.add(message, place);
  return null;
}

function subjectOf(path: Path): string | null {
  const key = path.findLast((step) => typeof step === "string");
  if (key === undefined) return null;
  return key === path.at(-1) ? quote(key) : `each entry of ${quote(key)}`;
}

function isMissing(root: unknown, path: Path): boolean {
  if (typeof path.at(-1) !== "string") return false;
  const value = path.reduce((parent, key) => Reflect.get(Object(parent), key), root);
  return String(value ?? "").trim() === "" && !Array.isArray(value);
}
