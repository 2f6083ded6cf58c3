import type { Entry } from "@drift/records/entry-kind";
import type { Decision, GateSide } from "./decision.ts";

export interface Appearance {
  decision: Entry<Decision>;
  role: "baseline" | "candidate";
  side: GateSide;
}

/** All that the ledger knows of one model with one prompt. */
export interface Card {
  model: string;
  prompt_hash: string | null;
  /** Oldest first. */
  appearances: Appearance[];
}

export function appearances(decisions: readonly Entry<Decision>[]): Appearance[] {
  return decisions.flatMap((decision) =>
    (["baseline", "candidate"] as const).map((role) => ({ decision, role, side: decision[role] })),
  );
}

/** Outcomes that name no model have no card. */
export function listCards(decisions: readonly Entry<Decision>[]): Card[] {
  const cards = new Map<string, Card>();
  for (const appearance of appearances(decisions)) {
    const { model, prompt_hash } = appearance.side;
    if (model === null) continue;
    const key = `${prompt_hash}:${model}`;
    const card = cards.get(key) ?? { model, prompt_hash, appearances: [] };
    card.appearances.push(appearance);
    cards.set(key, card);
  }
  return [...cards.values()];
}
