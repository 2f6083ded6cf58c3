import { page } from "../page.ts";
import type { Incoming } from "../vendor.ts";

/** A list reply in Google's form, with the entries under `field`. An empty list is left out. */
export function tokenPage<T extends { id: string }>(
  { query }: Incoming,
  field: string,
  entries: T[],
  describe: (entry: T) => object,
): object {
  const { data, has_more, last_id } = page(
    entries,
    query.get("pageToken"),
    Number(query.get("pageSize") ?? 50),
  );
  return {
    [field]: data.length > 0 ? data.map(describe) : undefined,
    nextPageToken: has_more ? last_id : undefined,
  };
}
