import type { Json } from "@drift/input/json";
import { nearestName } from "@drift/input/nearest-name";
import { quoted } from "../expected-text.ts";
import { CONSTRAINT_KINDS } from "./constraint-kinds.ts";

/** A test of an answer, or what is wrong with the constraint as written. */
export type Constraint = { holds(answer: string): boolean } | { problem: string };

const KINDS_BY_NAME = new Map(
  Object.entries(CONSTRAINT_KINDS).flatMap(([name, kind]) =>
    [name.slice(name.indexOf(":") + 1), name, `en:${name}`].map((spelling) => [spelling, kind] as const),
  ),
);

export function parseConstraint(written: Json): Constraint {
  const fields = typeof written === "string" ? { kind: written } : written;
  if (
    fields === null ||
    typeof fields !== "object" ||
    Array.isArray(fields) ||
    typeof fields.kind !== "string"
  ) {
    return { problem: `${quoted(written)} has no kind. Write it like { kind: no_comma }.` };
  }
  const name = fields.kind.trim().toLowerCase();
  const kind = KINDS_BY_NAME.get(name);
  if (!kind) {
    return {
      problem: `there is no kind ${quoted(name)}. ${suggest(name, [...KINDS_BY_NAME.keys()])}`,
    };
  }
  const known = Object.keys(kind.takes);
  const unknown = Object.keys(fields).find(
    (field) => field !== "kind" && fields[field] !== null && !known.includes(field),
  );
  if (unknown !== undefined) {
    const fix = known.length === 0 ? "Remove it." : suggest(unknown, known);
    return { problem: `${name} takes no ${quoted(unknown)}. ${fix}` };
  }
  const given: Record<string, unknown> = {};
  for (const [field, type] of Object.entries(kind.takes)) {
    given[field] = type.parse(fields[field]);
    if (given[field] !== undefined) continue;
    const found = (fields[field] ?? null) === null ? "is missing" : `is ${quoted(fields[field])}`;
    return { problem: `${field} of ${name} ${found}. Give ${type.wanted}.` };
  }
  return { holds: (answer) => kind.holds(answer, given) };
}

function suggest(name: string, valid: string[]): string {
  const nearest = nearestName(name, valid);
  return nearest
    ? `Did you mean "${nearest}"?`
    : `Use one of ${valid.filter((each) => !each.includes(":")).join(", ")}.`;
}
