import { counted } from "@drift/reports/format-number";
import { findingTitle } from "@drift/reports/sentences/finding-sentences";
import { headlineSentences, named } from "@drift/reports/sentences/run-sentences";
import { lastMeasured } from "./arm-now.ts";
import type { State } from "./page.ts";
import type { SiteArm } from "./read-arms.ts";
import type { Site } from "./read-site.ts";
import { STATES } from "./states.ts";
import { isMeasured } from "./timeline.ts";

export interface PanelVerdict {
  headline: string;
  rest: string[];
  state: State;
}

/** The reports' verdict on the panel, brought up to date with the canary and with arms that have gone silent. */
export function panelVerdict({ arms: all, runs, project }: Site): PanelVerdict {
  const arms = all.filter(({ current }) => current);
  const state = panelState(arms);
  const from = (basis: SiteArm["basis"]) => arms.filter((arm) => arm.basis === basis);
  if (runs.length === 0 && from("canary").length === 0) {
    const next = project
      ? "The first run sets a baseline for each model, and the second gives the first verdicts."
      : "Verdicts appear here once answers have been recorded or imported.";
    return { headline: "No model has been measured yet.", rest: [next], state };
  }
  const judged = from("run").flatMap(({ standing }) => standing?.arm ?? []);
  const reported = headlineSentences(judged);
  const controls = judged.some(({ role, verdict }) => role === "control" && verdict === "changed") ? 1 : 0;
  const silent = silentSentences(from("silence"));
  const canary = from("canary");
  const [headline = "", ...rest] = [
    ...reported.slice(0, controls),
    ...(canary.length > 0
      ? [`Changed since the last run, as the daily canary shows: ${named(canary)}.`]
      : []),
    ...reported.slice(controls).flatMap((each) => inPlainWords(each, from("run"), arms.length)),
    ...silent,
  ];
  // Good news never stands alone in the headline while some model is unaccounted for.
  const unknown = arms.filter(({ state }) => state.tone === "unknown").length;
  const isCalm = state.tone === "unknown" && unknown < arms.length && !headline.startsWith("Not ");
  return { headline: isCalm ? `${headline.slice(0, -1)}; ${unknown} not judged.` : headline, rest, state };
}

/** In place of the reports' "Changed: …": how one or two models changed, or else how many did. */
function inPlainWords(sentence: string, arms: SiteArm[], of: number): string[] {
  if (!sentence.startsWith("Changed: ")) return [sentence];
  const changed = arms.filter(
    ({ standing }) => standing?.arm.finding?.confirmed && standing.arm.role !== "control",
  );
  if (changed.length > 2) return [`${changed.length} of ${of} models have changed.`, sentence];
  const titles = changed.flatMap(({ change }) => (change && !change.withdrawn ? findingTitle(change) : []));
  return [titles.length === changed.length ? `${titles.join(", and ")}.` : sentence];
}

function silentSentences(arms: SiteArm[]): string[] {
  const since = ({ slots }: SiteArm): string => {
    const last = slots.filter(isMeasured).findLast(({ arm }) => arm.graded > 0);
    return last ? `since ${lastMeasured(last)}` : "yet";
  };
  return [...new Set(arms.map(since))].map(
    (when) => `Not measured ${when}: ${named(arms.filter((arm) => since(arm) === when))}.`,
  );
}

/** The state that most needs attention. It is green only if every arm's is. */
function panelState(arms: SiteArm[]): State {
  for (const tone of ["changed", "unconfirmed", "unknown", "withdrawn", "waiting", "steady"] as const) {
    const some = arms.filter(({ state }) => state.tone === tone).length;
    if (some > 0)
      return { tone, words: `${STATES[tone].words}: ${some} of ${counted(arms.length, "model")}` };
  }
  return { tone: "unknown", words: "Not measured yet" };
}
