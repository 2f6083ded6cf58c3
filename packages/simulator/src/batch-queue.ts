import { BadRequest } from "./bad-request.ts";
import type { Asking } from "./behaviour.ts";
import { asError, type ErrorDetail } from "./error-detail.ts";
import type { Completion, ModelHost } from "./model-host.ts";

export const BATCH_WINDOW_MS = 24 * 60 * 60 * 1000;

export type VendorName = "anthropic" | "openai" | "google";

export interface BatchEntry {
  /** The caller's name for the request. */
  key: string;
  asking: Asking;
  /** Null until it is answered, and for good if the batch expires first. */
  result: Completion | ErrorDetail | null;
}

export interface Batch {
  id: string;
  vendor: VendorName;
  state: "pending" | "finished" | "expired" | "failed";
  createdAt: Date;
  endedAt: Date | null;
  entries: BatchEntry[];
}

export interface BatchControls {
  /** Every batch submitted so far, oldest first. */
  list(): readonly Batch[];
  /** Ends one batch, or all that are pending. The first `failing` requests of each get a server error. */
  finish(options?: { id?: string; failing?: number }): Promise<void>;
  /** Lets the window run out after `answered` requests, which are billed. The others never ran. */
  expire(options?: { id?: string; answered?: number }): Promise<void>;
  /** Fails the whole batch, as a vendor's validation does. Nothing is billed. */
  fail(options?: { id?: string }): Promise<void>;
}

/** Batches wait here until a test ends them. */
export class BatchQueue implements BatchControls {
  readonly #batches: Batch[] = [];
  readonly #ending = new Set<Batch>();
  readonly #host: ModelHost;
  readonly #finishAtOnce: boolean;

  constructor(host: ModelHost, finishAtOnce: boolean) {
    this.#host = host;
    this.#finishAtOnce = finishAtOnce;
  }

  async submit(vendor: VendorName, id: string, requests: Omit<BatchEntry, "result">[]): Promise<Batch> {
    if (requests.length === 0) throw new BadRequest("A batch needs at least one request.");
    if (new Set(requests.map(({ key }) => key)).size < requests.length) {
      throw new BadRequest("The ids of a batch's requests must be unique.");
    }
    const entries = requests.map((request) => ({ ...request, result: null }));
    const batch: Batch = {
      id,
      vendor,
      state: "pending",
      createdAt: this.#host.now(),
      endedAt: null,
      entries,
    };
    this.#batches.push(batch);
    if (this.#finishAtOnce) await this.finish({ id });
    return batch;
  }

  list(): readonly Batch[] {
    return this.#batches;
  }

  finish({ id, failing = 0 }: { id?: string; failing?: number } = {}): Promise<void> {
    return this.#end(id, "finished", Number.POSITIVE_INFINITY, failing);
  }

  expire({ id, answered = 0 }: { id?: string; answered?: number } = {}): Promise<void> {
    return this.#end(id, "expired", answered, 0);
  }

  fail({ id }: { id?: string } = {}): Promise<void> {
    return this.#end(id, "failed", 0, 0);
  }

  async #end(id: string | undefined, state: Batch["state"], reached: number, failing: number): Promise<void> {
    const batches = this.#batches.filter(
      (batch) => !this.#ending.has(batch) && (id ?? batch.id) === batch.id,
    );
    if (id !== undefined && batches.length === 0) throw new Error(`No batch "${id}" is pending.`);
    for (const batch of batches) this.#ending.add(batch);
    for (const batch of batches) {
      for (const [index, entry] of batch.entries.slice(0, reached).entries()) {
        entry.result = index < failing ? { fault: "server_error" } : await this.#answer(entry.asking);
      }
      batch.state = state;
      batch.endedAt = this.#host.now();
    }
  }

  async #answer(asking: Asking): Promise<Completion | ErrorDetail> {
    const result = await this.#host.complete(asking, "batch");
    return "fault" in result ? asError(result) : result;
  }
}

export function countResults({ entries }: Batch): { succeeded: number; failed: number; unanswered: number } {
  const unanswered = entries.filter(({ result }) => result === null).length;
  const failed = entries.filter(({ result }) => result && "fault" in result).length;
  return { succeeded: entries.length - unanswered - failed, failed, unanswered };
}
