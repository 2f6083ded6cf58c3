import type { ArmSummary, FloorRule } from "../run-summary.ts";

type Figures = Pick<ArmSummary, "role" | "verdict" | "floor" | "change">;

/** Drift when the change is above the top of the floor's interval, and above the control's change. */
export function floorRule({ role, verdict, floor, change }: Figures, control: number | null): FloorRule {
  const without = (reason: FloorRule["reason"]): FloorRule => ({
    result: "not_judged",
    reason,
    control_change: control,
  });
  if (verdict === "not_judged") return without("arm_not_judged");
  if (verdict === "baseline" || change === null) return without("no_previous");
  if (floor === null) return without("no_floor");
  if (role === "control") return without("is_control");
  if (control === null) return without("no_control");
  const drift = change.value > floor.high && change.value > control;
  return { result: drift ? "drift" : "no_drift", reason: null, control_change: control };
}
