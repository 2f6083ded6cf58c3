import { listCards } from "@drift/analysis/gate/cards";
import { cardsReport } from "@drift/reports/gate/ledger-report";
import { printReport } from "../print-report.ts";
import { readDecisions } from "../read-decisions.ts";
import type { ReportOptions } from "../report-options.ts";

export async function run(options: ReportOptions): Promise<undefined> {
  const cards = listCards(readDecisions());
  await printReport(options, cards, () => cardsReport(cards));
}
