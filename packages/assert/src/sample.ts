import { InputError } from "@drift/input/input-error";
import { type Draw, errorDraw, errorKind, type Readers, valueDraw } from "./draw.ts";
import type { EvidenceLog } from "./evidence/evidence-log.ts";
import {
  FUNCTION,
  OBJECT,
  requireOptions,
  requireValue,
  TEXT,
  TIMEOUT,
  wholeNumber,
} from "./option-rules.ts";

export interface Sample<Value = unknown, Item = unknown> {
  label: string | null;
  /** Every call, in the order in which they were started. */
  draws: Draw<Value, Item>[];
  /** What the calls returned. */
  values: Value[];
  /** Calls that met no outage. */
  n: number;
  successes: number;
  failures: number;
  outages: number;
}

export interface SampleOfOptions<Value, Item = undefined> extends Readers<Value, Item> {
  label?: string;
  evidence?: EvidenceLog;
}

export interface SampleOptions<Value, Item = undefined> extends SampleOfOptions<Value, Item> {
  /** Calls in flight at once. By default 1. */
  concurrency?: number;
  /** A call that takes longer is an outage, and its signal is aborted. */
  timeoutMs?: number;
}

export interface CallContext {
  /** From 0. */
  index: number;
  signal: AbortSignal;
}

const READER_RULES = {
  passed: FUNCTION,
  score: FUNCTION,
  costUsd: FUNCTION,
  latencyMs: FUNCTION,
  isOutage: FUNCTION,
  label: TEXT,
  evidence: OBJECT,
};
export const CALL_RULES = { concurrency: wholeNumber(1, 1000), timeoutMs: TIMEOUT };

/** Calls `call` `n` times. */
export async function sample<Value>(
  call: (context: CallContext) => Value | PromiseLike<Value>,
  n: number,
  options: SampleOptions<Value> = {},
): Promise<Sample<Value, undefined>> {
  requireValue("The first argument", call, FUNCTION);
  requireValue("The number of calls", n, wholeNumber(1));
  return sampleOver(Array<undefined>(n), (_, context) => call(context), options);
}

/** Calls `call` once for each item. */
export async function sampleOver<Item, Value>(
  items: Iterable<Item>,
  call: (item: Item, context: CallContext) => Value | PromiseLike<Value>,
  options: SampleOptions<Value, Item> = {},
): Promise<Sample<Value, Item>> {
  requireValue("The second argument", call, FUNCTION);
  requireOptions(options, { ...READER_RULES, ...CALL_RULES });
  const { concurrency = 1, timeoutMs } = options;
  const queue = listOf(items).entries();
  const draws: Draw<Value, Item>[] = [];
  let stopped = false;

  async function work(): Promise<void> {
    for (const [index, item] of queue) {
      if (stopped) return;
      const startedAt = new Date();
      const began = performance.now();
      const start = () => ({ index, item, startedAt, latencyMs: performance.now() - began });
      draws[index] = await within(timeoutMs, (signal) => call(item, { index, signal })).then(
        (value) => valueDraw(start(), value, options),
        (error) => errorDraw(start(), error, options.isOutage),
      );
    }
  }

  try {
    await Promise.all(Array.from({ length: concurrency }, work));
  } finally {
    stopped = true;
  }
  return toSample(draws, options);
}

/** A sample of values that you already have. An `Error` among them stands for a call that threw it. */
export function sampleOf<Value>(
  values: Iterable<Value | Error>,
  options: SampleOfOptions<Value> = {},
): Sample<Value, undefined> {
  requireOptions(options, READER_RULES);
  const startedAt = new Date();
  const draws = listOf(values).map((value, index) => {
    const start = { index, item: undefined, startedAt, latencyMs: null };
    return value instanceof Error
      ? errorDraw(start, value, options.isOutage)
      : valueDraw(start, value, options);
  });
  return toSample(draws, options);
}

function listOf<Each>(values: Iterable<Each>): Each[] {
  if (typeof values === "object" && values !== null && Symbol.iterator in values) return [...values];
  throw new InputError("Give a list. If it comes from a promise, await that first.");
}

async function within<Value>(
  timeoutMs: number | undefined,
  call: (signal: AbortSignal) => Value | PromiseLike<Value>,
): Promise<Value> {
  const controller = new AbortController();
  if (timeoutMs === undefined) return call(controller.signal);
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      const error = new DOMException(`The call took over ${timeoutMs} ms.`, "TimeoutError");
      reject(error);
      controller.abort(error);
    }, timeoutMs);
  });
  try {
    return await Promise.race([late, call(controller.signal)]);
  } finally {
    clearTimeout(timer);
  }
}

function toSample<Value, Item>(
  draws: Draw<Value, Item>[],
  { label, evidence }: SampleOfOptions<Value, Item>,
): Sample<Value, Item> {
  const outages = draws.filter(({ kind }) => kind === "outage").length;
  const counts = {
    label: label ?? null,
    n: draws.length - outages,
    successes: draws.filter(({ passed }) => passed === true).length,
    failures: draws.filter(({ passed }) => passed === false).length,
    outages,
  };
  evidence?.append("sample", { ...counts, draws: draws.map(drawFigures) });
  return { ...counts, draws, values: draws.flatMap((draw) => (draw.kind === "value" ? [draw.value] : [])) };
}

export type DrawFigures = Pick<
  Draw<unknown>,
  "kind" | "passed" | "score" | "costUsd" | "latencyMs" | "judge"
> & {
  error: string | null;
};

/** A draw without its item, its value or its error's message, any of which may be private. */
export function drawFigures(draw: Draw<unknown, unknown>): DrawFigures {
  const { kind, passed, score, costUsd, latencyMs, judge } = draw;
  return {
    kind,
    passed,
    score,
    costUsd,
    latencyMs,
    judge,
    error: kind === "value" ? null : errorKind(draw.error),
  };
}
