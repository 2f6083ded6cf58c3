/** The entries that follow the one named `after`, and whether more are left. */
export function page<T extends { id: string }>(entries: T[], after: string | null, limit: number) {
  const start = entries.findIndex((entry) => entry.id === after) + 1;
  const data = entries.slice(start, start + limit);
  return {
    data,
    has_more: start + limit < entries.length,
    first_id: data[0]?.id ?? null,
    last_id: data.at(-1)?.id ?? null,
  };
}
