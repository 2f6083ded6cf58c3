import type { StoredItem } from "@drift/records/stored-suite";

/** Groups what is not independent: the variants that `--context-rot` makes of one item. */
export function toUnits<Row extends { item: StoredItem }>(rows: readonly Row[]): Row[][] {
  const units = new Map<string, Row[]>();
  for (const row of rows) {
    const key = String(row.item.options?.variant_of ?? row.item.id);
    const unit = units.get(key);
    if (unit) unit.push(row);
    else units.set(key, [row]);
  }
  return [...units.values()];
}

/** Fewer for a large suite, whose interval is so narrow that the draws' own error does not show. */
export function resamplesFor(units: number): number {
  return Math.round(Math.min(2000, Math.max(200, 2e6 / units)));
}
