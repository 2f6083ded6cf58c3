import type { ErrorKind, Fault } from "./behaviour.ts";

export interface ErrorDetail extends Omit<Fault, "fault"> {
  fault: ErrorKind;
  /** The key that was sent, which vendors repeat when they reject it. */
  key?: string;
}

const ERROR_KINDS: ErrorKind[] = ["rate_limit", "server_error", "quota", "bad_key", "retired", "rejected"];

/** A fault as a vendor reports it: where nothing can be damaged on the way, damage is a server error. */
export function asError(fault: Fault): ErrorDetail {
  return { ...fault, fault: ERROR_KINDS.find((kind) => kind === fault.fault) ?? "server_error" };
}
