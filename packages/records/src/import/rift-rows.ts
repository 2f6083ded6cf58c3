import { contentHash } from "@drift/input/content-hash";
import { z } from "zod";

/** What `rift run --output` writes. `rift compare --output` holds two. */
export const RIFT_RUN = z.object({
  model: z.string(),
  suite_name: z.string(),
  started_at: z.string(),
  cases: z
    .array(
      z.object({
        case_index: z.number(),
        input_text: z.string(),
        expected: z.unknown(),
        output: z.string(),
        score: z.number(),
        latency_ms: z.number(),
        input_tokens: z.number(),
        output_tokens: z.number(),
        cost_usd: z.number().optional(),
        tags: z.array(z.string()).optional(),
        error: z.string().nullish(),
        attempts: z.number().optional(),
      }),
    )
    .min(1),
});

/** Rift's own mark for a correct case, in `RunResult.cost_per_correct`. */
const CORRECT = 0.999;

/** One file is one run, with an arm for each model. Rift's scores stand. */
export function riftRows(runs: z.infer<typeof RIFT_RUN>[]): object[] {
  const [first] = runs;
  return runs.flatMap(({ model, started_at, cases }) =>
    cases.map((each) => {
      const stripped = each.input_text === "";
      const cached = each.attempts === 0;
      return {
        run: `${first?.suite_name}-${first?.started_at}`,
        at: started_at,
        arm: model,
        item: `case-${stripped ? each.case_index : contentHash([each.input_text, each.expected]).slice(0, 10)}`,
        block: each.tags?.[0],
        input: each.input_text,
        expected: each.expected,
        answer: stripped ? null : each.output,
        passed: each.score >= CORRECT,
        score: each.score,
        error: each.error,
        // Rift writes 0 for what it does not know, such as the price of an unlisted model.
        input_tokens: each.input_tokens || null,
        output_tokens: each.output_tokens || null,
        cost_usd: each.cost_usd || null,
        latency_ms: each.latency_ms || null,
        cached,
      };
    }),
  );
}
