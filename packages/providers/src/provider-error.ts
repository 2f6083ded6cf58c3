import type { FailureCause } from "./provider.ts";

export interface Failure {
  cause: FailureCause;
  error: string;
  retry_after_ms?: number;
}

/** A failed request to a batch, model or embedding endpoint. The message holds no key or account detail. */
export class ProviderError extends Error {
  override name = "ProviderError";
  override readonly cause: FailureCause;
  readonly status: number | null;
  readonly retry_after_ms: number | undefined;

  constructor(failure: Failure, status: number | null = null) {
    super(failure.error);
    this.cause = failure.cause;
    this.status = status;
    this.retry_after_ms = failure.retry_after_ms;
  }
}
