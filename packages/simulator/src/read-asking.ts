import { BadRequest } from "./bad-request.ts";
import type { Asking } from "./behaviour.ts";

/** All three vendors take text either bare or as a list of parts. */
export type Content = string | { text?: string }[];

export interface Schema {
  properties?: Record<string, { enum?: string[] }>;
}

interface Fields {
  model: string | undefined;
  system: Content | undefined;
  messages: { role?: string | undefined; content: Content | undefined }[] | undefined;
  schema: Schema | undefined;
  maxTokens: number | undefined;
}

export function textOf(content: Content | undefined): string {
  return typeof content === "string" ? content : (content ?? []).map((part) => part.text ?? "").join("");
}

export function readAsking(
  body: object,
  { model, system, messages = [], schema, maxTokens }: Fields,
): Asking {
  const turns = messages.map(({ role = "user", content }) => ({
    role: role === "user" ? ("user" as const) : ("assistant" as const),
    text: textOf(content),
  }));
  const last = turns.pop();
  if (!model) throw new BadRequest("model: Field required");
  if (last?.role !== "user") throw new BadRequest("The conversation must end with a user message.");
  const choice = Object.entries(schema?.properties ?? {}).find(([, property]) => property.enum);
  return {
    model,
    system: textOf(system) || null,
    turns,
    input: last.text,
    choiceField: choice?.[0] ?? null,
    choices: choice?.[1].enum ?? null,
    maxTokens: maxTokens ?? null,
    body,
  };
}
