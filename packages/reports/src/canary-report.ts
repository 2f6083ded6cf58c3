import type { CanaryRow, CanaryState } from "@drift/analysis/canary/canary-history";
import { CANARY_LEVELS } from "@drift/analysis/canary/levels";
import type { ArmDays } from "@drift/analysis/canary/recent-canary";
import { type Block, heading, list, right, sentence, table } from "./block.ts";
import { count, counted, UNKNOWN } from "./format-number.ts";
import { day } from "./format-time.ts";
import { provenanceSentence } from "./sentences/provenance-sentence.ts";

const CANARY_WORDS: Record<CanaryState, string> = {
  collecting_baseline: "collecting baseline",
  steady: "steady",
  unusual: "unusual",
  incident: "incident",
  changed: "changed",
  too_few_answers: "too few answers",
  marked: "marked as bad",
  request_changed: "our request changed too",
};

/** Each arm's latest state, and the days that stood out. With one arm, every day. */
export function canaryReport(arms: readonly ArmDays[]): Block[] {
  const all = arms.flatMap(({ days }) => days);
  const [first] = all.map((row) => row.day).sort();
  if (first === undefined) {
    return [sentence("No day of the canary is on record. `drift run --due` asks it once a day.")];
  }
  const provenance = {
    simulated: all.some((row) => row.simulated),
    imported: all.some((row) => row.imported),
  };
  const shown = arms.length === 1 ? arms : arms.map(latest);
  const columns = ["Arm", "Day", "State", right("Answered"), right("New answers"), "Served model"];
  return [
    heading(`The canary since ${day(first)}`, 1),
    sentence(provenanceSentence(provenance)),
    table(
      columns,
      shown.flatMap(({ arm, days }) => days.map((row) => cells(arm, row))),
    ),
    list(
      arms.flatMap(({ arm, days }) => days.map((row, place) => canarySentence(arm, row, days[place + 1]))),
    ),
  ];
}

function latest({ arm, days }: ArmDays): ArmDays {
  return { arm, days: days.slice(-1) };
}

function cells(arm: string, row: CanaryRow): string[] {
  const collected = `, day ${row.baseline_days + 1} of ${CANARY_LEVELS.fewestBaselineDays}`;
  const collecting = row.state === "collecting_baseline";
  return [
    arm,
    row.day,
    CANARY_WORDS[row.state] +
      (collecting && row.baseline_days < CANARY_LEVELS.fewestBaselineDays ? collected : ""),
    `${count(row.answered)} of ${count(row.prompts)}`,
    row.baseline_days === 0 ? UNKNOWN : count(row.unfamiliar),
    row.served_models.join(", ") || UNKNOWN,
  ];
}

/** What a day that stood out means, and what to do. Null for any other day. */
export function canarySentence(arm: string, row: CanaryRow, next?: CanaryRow): string | null {
  const when = `On ${day(row.day)}`;
  const what = row.fingerprint_moved
    ? "was served under another name, or counted its tokens differently"
    : `gave answers it had not given before to ${count(row.unfamiliar)} of ${counted(row.answered, "prompt")}`;
  switch (row.state) {
    case "incident":
      return `${when} ${arm} ${what}. It did not last, so this is an incident and no change. Distrust what it told you that day; nothing else need be done.`;
    case "unusual":
      return `${when} ${arm} ${what}. The next days will show whether that lasts.`;
    case "changed":
      return next?.state === "changed"
        ? null
        : `${when} the canary found that ${arm} had changed. \`drift changes\` says how, and since when.`;
    case "request_changed":
      return `${when} ${arm} answered differently, but drift's own request had changed too, so the model was not judged. A new baseline starts there.`;
    default:
      return null;
  }
}
