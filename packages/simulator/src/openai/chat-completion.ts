import type { Asking } from "../behaviour.ts";
import type { Completion } from "../model-host.ts";
import { randomId } from "../random-id.ts";
import { type Content, readAsking, type Schema, textOf } from "../read-asking.ts";

export interface ChatRequest {
  model?: string;
  messages?: { role: string; content: Content }[];
  max_completion_tokens?: number;
  max_tokens?: number;
  response_format?: { json_schema?: { schema?: Schema } };
}

const isInstruction = ({ role }: { role: string }) => role === "system" || role === "developer";

export const unixSeconds = (date: Date): number => Math.floor(date.getTime() / 1000);

export function readChatRequest(body: ChatRequest): Asking {
  const { model, messages = [] } = body;
  return readAsking(body, {
    model,
    system: messages
      .filter(isInstruction)
      .map(({ content }) => textOf(content))
      .join("\n"),
    messages: messages.filter((message) => !isInstruction(message)),
    schema: body.response_format?.json_schema?.schema,
    maxTokens: body.max_completion_tokens ?? body.max_tokens,
  });
}

export function chatCompletion(completion: Completion, at: Date): object {
  const { text, stop, inputTokens, outputTokens } = completion;
  const words =
    stop === "refused" ? { content: null, refusal: text || "Refused." } : { content: text, refusal: null };
  return {
    id: randomId("chatcmpl-", 29),
    object: "chat.completion",
    created: unixSeconds(at),
    model: completion.servedModel,
    choices: [
      {
        index: 0,
        message: { role: "assistant", ...words, annotations: [] },
        logprobs: null,
        finish_reason: stop === "cut_off" ? "length" : "stop",
      },
    ],
    usage: {
      prompt_tokens: inputTokens,
      completion_tokens: outputTokens,
      total_tokens: inputTokens + outputTokens,
      prompt_tokens_details: { cached_tokens: 0, audio_tokens: 0 },
      completion_tokens_details: {
        reasoning_tokens: completion.reasoningTokens,
        audio_tokens: 0,
        accepted_prediction_tokens: 0,
        rejected_prediction_tokens: 0,
      },
    },
    service_tier: "default",
    system_fingerprint: "fp_51a7ed0c3b",
  };
}
