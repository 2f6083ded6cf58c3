import type { Records } from "@drift/records/records";
import { canaryDay, RUN } from "@drift/records/run";
import { requireArm } from "../require-arm.ts";
import { type CanaryRow, canaryRows } from "./canary-history.ts";
import { horizonOf } from "./horizon.ts";
import { notedDays } from "./noted-days.ts";

export interface ArmDays {
  arm: string;
  days: CanaryRow[];
}

/** The last so many days of every arm, or of one, counted back from the newest day on record. */
export function recentCanary(records: Records, days: number, arm?: string): ArmDays[] {
  // The line written last need not be the newest day: older ones may have been imported since.
  const [written] = records.entries(RUN, { kind: "canary", last: 1 });
  const later = written ? records.entries(RUN, { kind: "canary", runFrom: written.run }) : [];
  const newest = later
    .map(({ run }) => canaryDay(run))
    .sort()
    .at(-1);
  const noted = notedDays(records, { arm, from: newest && horizonOf(newest, days - 1) });
  if (arm !== undefined && noted.size === 0) requireArm(records, arm);
  return [...noted]
    .map(([id, own]) => ({ arm: id, days: canaryRows(own) }))
    .sort((a, b) => a.arm.localeCompare(b.arm, "en", { numeric: true }));
}
