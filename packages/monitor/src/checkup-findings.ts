import type { ArmCheckup, Checkup } from "./checkup.ts";

export interface CheckupFinding {
  /** A `problem` stops a run or an arm. `unreachable` may pass by itself. */
  level: "problem" | "unreachable" | "warning";
  message: string;
}

/** What a checkup calls for, each with its fix. */
export function checkupFindings(checkup: Checkup): CheckupFinding[] {
  const { suite, suite_errors, arms, budget_usd, cost_usd, schedule } = checkup;
  const findings = [
    ...suite_errors.map((message): CheckupFinding => ({ level: "problem", message })),
    ...arms.flatMap((arm) =>
      [...armFindings(arm, budget_usd !== null)].map(([level, text]) => ({
        level,
        message: `${arm.id}: ${text}`,
      })),
    ),
  ];
  const warn = (message: string): number => findings.push({ level: "warning", message });
  if (suite && suite.locked > 0) {
    warn(
      `${suite.locked} held-out items will be left out, as no key here opens them. Set DRIFT_KEY to include them.`,
    );
  }
  if (budget_usd !== null && cost_usd.period > budget_usd) {
    warn(
      `A ${schedule.every}'s calls are likely to cost more than budget_usd, and would stop early. Raise it.`,
    );
  }
  return findings;
}

function* armFindings(arm: ArmCheckup, budgeted: boolean): Generator<[CheckupFinding["level"], string]> {
  const { status, model } = arm;
  if (arm.missing_key)
    yield ["problem", `${arm.missing_key} is not set. Set it, or store it with "drift setup".`];
  if (arm.retired) {
    yield ["warning", `${model} has been retired. Its history stays; remove the arm to stop asking for it.`];
  } else if (status?.state === "missing") {
    yield [
      "problem",
      `the server does not list ${model}. The nearest names are: ${status.similar.join(", ")}.`,
    ];
  }
  if (status?.state === "unknown") {
    if (status.cause === "auth" || status.cause === "wrong_address" || status.cause === "quota") {
      yield ["problem", `the server refused. Check the key and base_url. It said: ${status.error}`];
    } else {
      const level = status.cause === "rejected" || status.cause === "bad_reply" ? "warning" : "unreachable";
      yield [level, `the model could not be checked. Is base_url right, and its server up? ${status.error}`];
    }
  }
  if (arm.ends_at && !arm.retired) {
    const day = arm.ends_at.slice(0, 10);
    yield ["warning", `its vendor will retire ${model} on ${day}. Add an arm for its successor before then.`];
  }
  if (arm.unpinned)
    yield ["warning", `its vendor does not promise that ${model} is pinned. Make its role "alias".`];
  if (!arm.priced) {
    const advice = "Add price: { input: 0.25, output: 2 }, in US$ a million tokens (0 for your own server).";
    yield [
      budgeted ? "problem" : "warning",
      `its price is unknown${budgeted ? ", and a budget needs it" : ""}. ${advice}`,
    ];
  }
}
