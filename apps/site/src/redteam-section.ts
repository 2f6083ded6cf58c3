import { classifierAudit } from "@drift/probes/redteam/classifier-audit";
import { redteamResults } from "@drift/probes/redteam/redteam-result";
import { redteamFigures, redteamSentence } from "@drift/reports/redteam-report";
import type { Section } from "./section.ts";

/** Counts and rates only: no prompt and no answer. */
export const REDTEAM_SECTION: Section = {
  title: "Red team",
  folder: "redteam",
  lead: "How often models leak planted data, obey injections, comply with harmful requests and refuse harmless ones. Newest first.",
  pages: (records) =>
    redteamResults(records)
      .map((result) => ({
        id: result.run,
        title: `Red team run ${result.run.replace(/^redteam-/, "")}`,
        summary: redteamSentence(result),
        blocks: redteamFigures(result, classifierAudit(records, result)),
        simulated: result.simulated,
        imported: false,
      }))
      .reverse(),
};
