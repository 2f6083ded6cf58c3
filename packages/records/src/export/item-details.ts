import type { JsonObject } from "@drift/input/json";
import type { Question } from "@drift/suite/suite";

const DETAILS = ["history", "choices", "options", "salt"] as const;
type Detail = (typeof DETAILS)[number];

/**
 * What an item's hash covers beyond the columns of its own. These share one, because other people's tables have
 * columns named `choices` and `options` that mean something else.
 */
export type ItemDetails = Pick<Question, Detail> & JsonObject;

/** Null for an item that has none. */
export function itemDetails(item: { [Name in Detail]?: Question[Name] | undefined }): ItemDetails | null {
  const given = DETAILS.filter((name) => Object.keys(item[name] ?? {}).length > 0);
  return given.length > 0
    ? (Object.fromEntries(given.map((name) => [name, item[name]])) as ItemDetails)
    : null;
}
