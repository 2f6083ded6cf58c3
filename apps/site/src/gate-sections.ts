import { listCards } from "@drift/analysis/gate/cards";
import { GATE_DECISION } from "@drift/analysis/gate/decision";
import { day } from "@drift/reports/format-time";
import { gateDetails, gateTitle } from "@drift/reports/gate/gate-report";
import { reasons } from "@drift/reports/gate/gate-sentences";
import { cardSentence, cardTable, cardTitle } from "@drift/reports/gate/ledger-report";
import type { Section } from "./section.ts";

export const DECISIONS_SECTION: Section = {
  title: "Gates",
  folder: "gates",
  lead: "Each decision on a change of prompt or model, newest first.",
  pages: (records) =>
    records
      .entries(GATE_DECISION)
      .map((decision, at) => ({
        id: `${decision.run}-${at + 1}`,
        title: `${gateTitle(decision)}, ${day(decision.at)}`,
        summary: reasons(decision).join(" "),
        blocks: gateDetails(decision),
        simulated: decision.simulated,
        imported: decision.imported,
      }))
      .reverse(),
};

export const CARDS_SECTION: Section = {
  title: "Cards",
  folder: "cards",
  lead: "What the gate has measured of each model and prompt. A prompt is named by its hash.",
  pages: (records) =>
    listCards(records.entries(GATE_DECISION)).map((card) => ({
      id: cardTitle(card),
      title: cardTitle(card),
      summary: cardSentence(card),
      blocks: [cardTable(card)],
      simulated: card.appearances.some(({ decision }) => decision.simulated),
      imported: card.appearances.some(({ decision }) => decision.imported),
    })),
};
