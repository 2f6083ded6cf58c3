import { InputError } from "@drift/input/input-error";
import { MAX_LOST_SHARE } from "@drift/probes/stability/summarise-stability";
import { errorKind } from "../draw.ts";
import type { EvidenceLog } from "../evidence/evidence-log.ts";
import { OBJECT, SHARE, TEXT } from "../option-rules.ts";

export interface CheckOptions {
  /** Names the check in its message, the evidence and exports. */
  label?: string;
  evidence?: EvidenceLog;
  /** With a greater share of outages, the verdict is `outage`. By default 0.1. */
  maxOutageRate?: number;
}

export const CHECK_RULES = { label: TEXT, evidence: OBJECT, maxOutageRate: SHARE };

interface Heading<Check extends string> {
  check: Check;
  label: string | null;
  passed: boolean;
  message: string;
  /** The first outage's error. It is left out when the report is copied, logged or exported. */
  readonly cause?: unknown;
}

export interface Finding {
  verdict: "passed" | "missed" | "too_few";
  message: string;
  /** Samples that count. */
  n: number;
  outages: number;
  /** About how many samples would settle a `too_few`. Null otherwise, or when no number would. */
  needed: number | null;
}

export type MeasuredReport<Check extends string, Figures> = Heading<Check> & Finding & Figures;

/** `invalid` is a mistake in the options, the sample or a file. Like `outage`, it comes with no figures. */
export type UnmeasuredReport<Check extends string, Figures> = Heading<Check> & {
  verdict: "outage" | "invalid";
} & { [Name in keyof Figures | "n" | "outages" | "needed"]?: undefined };

export type Report<Check extends string = string, Figures = unknown> =
  MeasuredReport<Check, Figures> | UnmeasuredReport<Check, Figures>;

/** What a failed assertion throws. */
export class CheckError extends Error {
  override name = "CheckError";
  readonly report: Report;

  constructor(report: Report) {
    super(report.message, report.cause === undefined ? {} : { cause: report.cause });
    this.report = report;
  }
}

/** Ends a check with the verdict `outage`. */
export class Outage extends Error {
  override name = "Outage";
}

const OPENINGS = {
  passed: "Passed",
  missed: "Missed the bar",
  too_few: "Too few samples to tell",
  outage: "An outage, not a failure",
  invalid: "Could not check",
};

/** Turns whatever `measure` finds or throws into a report, and logs it. */
export function runCheck<Check extends string, Figures>(
  check: Check,
  options: CheckOptions | undefined,
  measure: () => Finding & Figures,
): Report<Check, Figures> {
  const label = options?.label ?? null;
  function report<Found extends Pick<Report, "verdict" | "message">>(found: Found): Heading<Check> & Found {
    const message = `${label === null ? "" : `${label}: `}${OPENINGS[found.verdict]}. ${found.message}`;
    return { check, label, passed: found.verdict === "passed", ...found, message };
  }
  function unmeasured(error: unknown): UnmeasuredReport<Check, Figures> {
    const known = error instanceof Outage || error instanceof InputError;
    const found = report({
      verdict: error instanceof Outage ? "outage" : "invalid",
      message: known ? error.message : `It met ${errorKind(error)}.`,
    });
    const cause = known ? error.cause : error;
    return Object.defineProperty(found, "cause", { value: cause }) as UnmeasuredReport<Check, Figures>;
  }

  let result: Report<Check, Figures>;
  try {
    const found = measure();
    const aside = found.outages > 0 ? ` Outages, which are not counted: ${found.outages}.` : "";
    result = report({ ...found, message: found.message + aside });
  } catch (error) {
    result = unmeasured(error);
  }
  try {
    options?.evidence?.append("check", result);
    return result;
  } catch (error) {
    // A verdict that was to leave evidence, and left none, must not pass.
    return unmeasured(error);
  }
}

export function orThrow<Check extends string, Figures>(
  report: Report<Check, Figures>,
): MeasuredReport<Check, Figures> {
  if (report.verdict === "passed") return report;
  throw new CheckError(report as Report);
}

export function refuseOutage(errors: unknown[], calls: number, { maxOutageRate }: CheckOptions): void {
  const limit = maxOutageRate ?? MAX_LOST_SHARE;
  if (errors.length === 0 || (errors.length < calls && errors.length / calls <= limit)) return;
  const kinds = [...new Set(errors.map(errorKind))].slice(0, 3).join(", ");
  throw new Outage(
    `${errors.length} of ${calls} calls gave no answer (${kinds}), and maxOutageRate is ${limit}. Nothing was judged.`,
    { cause: errors[0] },
  );
}

/** A figure in a message: four decimals, or four digits of a smaller one. */
export function figure(value: number): string {
  return String(Number(Math.abs(value) < 0.1 ? value.toPrecision(4) : value.toFixed(4)));
}

export function level(confidence: number): string {
  return `${figure(confidence * 100)}%`;
}
