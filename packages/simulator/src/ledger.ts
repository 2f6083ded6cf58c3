export interface Bill {
  calls: number;
  /** Those of `calls` that a batch made. */
  batchCalls: number;
  inputTokens: number;
  outputTokens: number;
}

interface Line extends Bill {
  requests: number;
}

const emptyLine = (): Line => ({ requests: 0, calls: 0, batchCalls: 0, inputTokens: 0, outputTokens: 0 });

/** What the vendor saw and charged, by model and input. */
export class Ledger {
  readonly #models = new Map<string, Map<string, Line>>();

  line(model: string, input: string): Line {
    const inputs = this.#models.get(model) ?? new Map<string, Line>();
    const line = inputs.get(input) ?? emptyLine();
    this.#models.set(model, inputs.set(input, line));
    return line;
  }

  total(model?: string, input?: string): Line {
    const total = emptyLine();
    const fields = Object.keys(total) as (keyof Line)[];
    for (const inputs of select(this.#models, model)) {
      for (const line of select(inputs, input)) {
        for (const field of fields) total[field] += line[field];
      }
    }
    return total;
  }
}

function select<T>(map: Map<string, T>, key: string | undefined): Iterable<T> {
  if (key === undefined) return map.values();
  const value = map.get(key);
  return value === undefined ? [] : [value];
}
