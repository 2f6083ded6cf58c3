import { contentHash } from "@drift/input/content-hash";
import { z } from "zod";

const count = z.number().nullish();

const RESULT = z.object({
  provider: z.object({ id: z.string(), label: z.string().nullish() }),
  prompt: z.object({ raw: z.string(), label: z.string() }),
  testCase: z.object({
    description: z.string().nullish(),
    vars: z.unknown().optional(),
    // An assertion's other fields, such as its judge's settings, may hold a key.
    assert: z
      .array(z.object({ type: z.string(), value: z.unknown().optional(), threshold: count }))
      .nullish(),
  }),
  response: z
    .object({
      output: z.unknown().optional(),
      error: z.string().nullish(),
      cached: z.boolean().nullish(),
      finishReason: z.string().nullish(),
      tokenUsage: z.object({ prompt: count, completion: count }).nullish(),
    })
    .nullish(),
  gradingResult: z
    .object({
      componentResults: z
        .array(z.object({ metadata: z.object({ graderError: z.boolean().optional() }).nullish() }))
        .nullish(),
    })
    .nullish(),
  success: z.boolean(),
  score: count,
  error: z.string().nullish(),
  failureReason: count,
  latencyMs: count,
  cost: count,
});
type Result = z.infer<typeof RESULT>;

/** What `promptfoo eval --output FILE.json` writes. Its JSON Lines are the inner results alone. */
export const PROMPTFOO_FILE = z.object({
  evalId: z.string().nullish(),
  results: z.object({ timestamp: z.string().optional(), results: z.array(RESULT).min(1) }),
});

/** promptfoo's `ResultFailureReason.ERROR`. It fills `error` for a failed assertion too. */
const CALL_FAILED = 2;

/** One evaluation is one run. An arm is a provider, or a provider with a prompt where there are several. */
export function promptfooRows({
  evalId,
  results: { timestamp, results },
}: z.infer<typeof PROMPTFOO_FILE>): object[] {
  const severalPrompts = new Set(results.map(({ prompt }) => prompt.label)).size > 1;
  return results.map((result) => {
    const { provider, prompt, testCase, response } = result;
    const failed = result.failureReason === CALL_FAILED || Boolean(response?.error);
    const fresh = !failed && !response?.cached;
    return {
      run: evalId ?? timestamp,
      at: timestamp,
      arm: (provider.label || provider.id) + (severalPrompts ? `.${promptName(prompt.label)}` : ""),
      item: itemName(testCase),
      input: prompt.raw,
      expected: testCase.assert?.length ? testCase.assert : null,
      answer: response?.output,
      ...outcome(result),
      stop: response?.finishReason,
      error: failed ? (response?.error ?? result.error ?? "provider") : null,
      input_tokens: fresh ? response?.tokenUsage?.prompt : null,
      output_tokens: fresh ? response?.tokenUsage?.completion : null,
      // promptfoo writes 0 for a model whose price it does not know.
      cost_usd: (fresh && result.cost) || null,
      latency_ms: fresh ? result.latencyMs : null,
      cached: response?.cached,
    };
  });
}

/** promptfoo passes a test with no assertion, and fails one whose judge broke. Neither is a grade. */
function outcome({ testCase, gradingResult, success, score }: Result): object {
  const judgeBroke = gradingResult?.componentResults?.some(({ metadata }) => metadata?.graderError);
  if (!testCase.assert?.length || judgeBroke) return { passed: null };
  return { passed: success, score: typeof score === "number" && score >= 0 && score <= 1 ? score : null };
}

/** From the test's content: its index moves when tests are added, and with `--repeat`. */
function itemName({ description, vars, assert }: Result["testCase"]): string {
  const name =
    description
      ?.replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .slice(0, 60) || "test";
  return `${name}-${contentHash({ vars, assert }).slice(0, 10)}`;
}

/** A prompt that was given no label has its whole text for one. */
function promptName(label: string): string {
  return /^[\w.-]{1,40}$/.test(label) ? label : contentHash(label).slice(0, 8);
}
