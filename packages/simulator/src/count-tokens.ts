import type { Asking } from "./behaviour.ts";

export const CHARACTERS_PER_TOKEN = 4;
const TOKENS_AROUND_A_TURN = 4;

export function countTokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}

export function countInputTokens({ system, turns, input, choices }: Asking): number {
  const texts = [system, ...turns.map((turn) => turn.text), input, choices?.join()];
  return texts.reduce((sum, text) => (text ? sum + countTokens(text) + TOKENS_AROUND_A_TURN : sum), 0);
}
