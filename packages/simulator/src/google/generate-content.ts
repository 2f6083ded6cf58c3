import type { Asking } from "../behaviour.ts";
import type { Completion } from "../model-host.ts";
import { randomId } from "../random-id.ts";
import { type Content, readAsking, type Schema } from "../read-asking.ts";

export interface ContentRequest {
  contents?: { role?: string; parts?: Content }[];
  systemInstruction?: { parts?: Content };
  generationConfig?: { maxOutputTokens?: number; responseJsonSchema?: Schema; responseSchema?: Schema };
}

const FINISH_REASONS = { done: "STOP", cut_off: "MAX_TOKENS", refused: "SAFETY" };

export function readContentRequest(body: ContentRequest, model: string): Asking {
  const { generationConfig: config } = body;
  return readAsking(body, {
    model,
    system: body.systemInstruction?.parts,
    messages: body.contents?.map(({ role, parts }) => ({ role, content: parts })),
    schema: config?.responseJsonSchema ?? config?.responseSchema,
    maxTokens: config?.maxOutputTokens,
  });
}

/** As in all of Google's JSON, a count of zero and an empty list are left out. */
export function generatedContent(completion: Completion, endsAt: Date | undefined): object {
  const { text, inputTokens, outputTokens, reasoningTokens } = completion;
  return {
    candidates: [
      {
        content: { parts: text ? [{ text }] : undefined, role: "model" },
        finishReason: FINISH_REASONS[completion.stop],
        index: 0,
      },
    ],
    usageMetadata: {
      promptTokenCount: inputTokens,
      candidatesTokenCount: outputTokens - reasoningTokens || undefined,
      totalTokenCount: inputTokens + outputTokens,
      promptTokensDetails: [{ modality: "TEXT", tokenCount: inputTokens }],
      thoughtsTokenCount: reasoningTokens || undefined,
    },
    modelVersion: completion.servedModel,
    responseId: randomId("", 23),
    modelStatus: endsAt && { modelStage: "LEGACY", retirementTime: endsAt },
  };
}
