import type { ModelSettings, ProviderName } from "@drift/providers/provider";
import type { Call } from "@drift/records/call";
import type { RecordedSpan } from "./recorded-span.ts";

/** The semantic conventions' names. A compatible server is reached through OpenAI's API, and so bears its name. */
const PROVIDERS: Record<ProviderName, string> = {
  anthropic: "anthropic",
  openai: "openai",
  google: "gcp.gemini",
  "openai-compatible": "openai",
};

/** A call as a `gen_ai` client span. It holds no prompt, answer or error text, any of which may be private. */
export function callSpan(
  call: Call,
  settings: ModelSettings | null,
  path: RecordedSpan["path"],
  start: Date,
): RecordedSpan {
  const operation = settings?.provider === "google" ? "generate_content" : "chat";
  const error = call.outcome === "failed" ? (call.cause ?? "_OTHER") : undefined;
  return {
    path,
    name: `${operation} ${settings?.model ?? call.served_model ?? call.arm}`,
    client: true,
    start,
    end: new Date(start.getTime() + Math.round(call.latency_ms ?? 0)),
    error,
    attributes: {
      "gen_ai.operation.name": operation,
      "gen_ai.provider.name": settings && PROVIDERS[settings.provider],
      "gen_ai.request.model": settings?.model,
      "gen_ai.request.max_tokens": settings?.max_tokens,
      "gen_ai.response.model": call.served_model,
      "gen_ai.response.id": responseId(call.body),
      "gen_ai.response.finish_reasons": call.stop ? [call.stop] : null,
      "gen_ai.usage.input_tokens": call.usage?.input,
      "gen_ai.usage.output_tokens": call.usage?.output,
      "gen_ai.usage.cache_read.input_tokens": call.usage?.cache_read,
      "gen_ai.usage.cache_write.input_tokens": call.usage?.cache_write,
      "gen_ai.usage.reasoning.output_tokens": call.usage?.reasoning,
      "http.response.status_code": call.status,
      "error.type": error,
      "drift.run": call.run,
      "drift.arm": call.arm,
      "drift.item": call.item,
      "drift.sitting": call.sitting,
      "drift.repeat": call.repeat,
      "drift.attempts": call.attempts,
      "drift.outcome": call.outcome,
      "drift.passed": call.grade?.passed,
      "drift.grader": call.grade?.grader,
      "drift.cost_usd": call.cost_usd,
    },
  };
}

function responseId(body: string | null): string | null {
  try {
    const { id, responseId } = JSON.parse(body ?? "{}");
    return [id, responseId].find((each) => typeof each === "string") ?? null;
  } catch {
    // A failed call's body may be anything.
    return null;
  }
}
