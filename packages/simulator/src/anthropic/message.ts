import { BadRequest } from "../bad-request.ts";
import type { Asking } from "../behaviour.ts";
import type { Completion } from "../model-host.ts";
import { randomId } from "../random-id.ts";
import { type Content, readAsking, type Schema } from "../read-asking.ts";

export interface MessageRequest {
  model?: string;
  system?: Content;
  messages?: { role: string; content: Content }[];
  max_tokens?: number;
  output_config?: { format?: { schema?: Schema } };
}

const STOP_REASONS = { done: "end_turn", cut_off: "max_tokens", refused: "refusal" };

export function readMessageRequest(body: MessageRequest): Asking {
  if (body.max_tokens === undefined) throw new BadRequest("max_tokens: Field required");
  // API version 2026-10-21, which the SDK sends, rejects these on every model.
  const sampling = ["temperature", "top_p", "top_k"].find((field) => field in body);
  if (sampling) throw new BadRequest(`${sampling}: Extra inputs are not permitted`);
  const { model, system, messages } = body;
  const schema = body.output_config?.format?.schema;
  return readAsking(body, { model, system, messages, schema, maxTokens: body.max_tokens });
}

export function message(completion: Completion, tier: "standard" | "batch"): object {
  const { text, stop, reasoningTokens } = completion;
  return {
    model: completion.servedModel,
    id: randomId("msg_01", 22),
    type: "message",
    role: "assistant",
    content: [
      ...(reasoningTokens > 0 ? [{ type: "thinking", thinking: "", signature: randomId("Eq", 240) }] : []),
      ...(text ? [{ type: "text", text }] : []),
    ],
    container: null,
    diagnostics: null,
    stop_reason: STOP_REASONS[stop],
    stop_sequence: null,
    stop_details: stop === "refused" ? { type: "refusal", category: null, explanation: null } : null,
    usage: {
      input_tokens: completion.inputTokens,
      cache_creation_input_tokens: 0,
      cache_read_input_tokens: 0,
      cache_creation: { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 0 },
      output_tokens: completion.outputTokens,
      output_tokens_details: { thinking_tokens: reasoningTokens },
      server_tool_use: null,
      service_tier: tier,
      inference_geo: "global",
      speed: "standard",
    },
  };
}
