import { page } from "../page.ts";
import type { Incoming } from "../vendor.ts";

const GAP = "gap:";

/**
 * A list reply in Google's form, with the entries under `field`. An empty list is left out.
 * Any page may be empty (AIP-158), so here an empty one comes between every two.
 */
export function tokenPage<T extends { id: string }>(
  { query }: Incoming,
  field: string,
  entries: T[],
  describe: (entry: T) => object,
): object {
  const token = query.get("pageToken");
  if (token?.startsWith(GAP)) return { nextPageToken: token.slice(GAP.length) };
  const { data, has_more, last_id } = page(entries, token, Number(query.get("pageSize") ?? 50));
  return {
    [field]: data.length > 0 ? data.map(describe) : undefined,
    nextPageToken: has_more ? GAP + last_id : undefined,
  };
}
