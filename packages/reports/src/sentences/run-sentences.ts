import type { ArmSummary, RunSummary } from "@drift/analysis/run-summary";
import { inWords } from "../format-list.ts";
import { count, counted, dollars } from "../format-number.ts";
import { days } from "../format-time.ts";
import { detectableSentence } from "./arm-sentences.ts";

const MOST_NAMED = 4;

/** The verdict on a whole panel. A control that moved comes first, and an arm that was not judged is never left out. */
export function headlineSentences(arms: readonly ArmSummary[]): string[] {
  const having = (verdict: ArmSummary["verdict"]) => arms.filter((arm) => arm.verdict === verdict);
  const controls = having("changed").filter(({ role }) => role === "control");
  const changed = having("changed").filter(({ role }) => role !== "control");
  const lasting = changed.filter(({ finding }) => finding?.confirmed);
  const once = changed.filter(({ finding }) => !finding?.confirmed);
  const [steady, baseline, unjudged] = [having("steady"), having("baseline"), having("not_judged")];
  const say = (some: ArmSummary[], sentence: (names: string) => string) =>
    some.length === 0 ? [] : [sentence(named(some))];
  const some = (part: ArmSummary[], names: string) =>
    part.length > 2 || (part.length === 2 && arms.length === 2) ? counted(part.length, "model") : names;
  return [
    ...say(controls, (names) => `The control moved (${names}), which casts doubt on every finding here.`),
    ...say(lasting, (names) => `Changed: ${names}.`),
    ...say(once, (names) => `Differed on that day, which is not yet confirmed as lasting: ${names}.`),
    ...say(steady, (names) => `No change detected in ${some(steady, names)}.`),
    ...say(steady, () => detectableSentence(leastSensitive(steady))),
    ...say(
      baseline,
      (names) => `Collecting a baseline for ${some(baseline, names)}: nothing to compare with yet.`,
    ),
    ...say(unjudged, (names) => `Not judged, so a change cannot be ruled out: ${names}.`),
  ];
}

/** Null if any arm could not have shown a drop at all. */
function leastSensitive(arms: readonly ArmSummary[]): number | null {
  const known = arms.flatMap(({ detectable }) => detectable ?? []);
  return known.length === 0 || known.length < arms.length ? null : Math.max(...known);
}

export function named(arms: readonly { id: string }[]): string {
  return inWords(
    arms.map(({ id }) => id),
    MOST_NAMED,
  );
}

/** When a run was made, and what it took. */
export function measuredSentence({ arms, ended_at, calls, cost_usd }: RunSummary): string {
  const [first] = arms.flatMap(({ span }) => span.from ?? []).sort();
  const when = first && ended_at ? `Measured ${days(first, ended_at)} (UTC): ` : "";
  const cost = cost_usd === null ? "cost unknown" : dollars(cost_usd);
  return `${when}${counted(arms.length, "model")}, ${counted(calls, "call")}, ${cost}.`;
}

/** Null for a finished run that is not marked. */
export function stateSentence({ state, closed, marked }: RunSummary): string | null {
  if (marked !== null) return `This run was marked as bad ("${marked}").`;
  if (state === "closed") return `This run was closed as incomplete ("${closed}").`;
  return state === "unfinished" ? "This run is unfinished, so its figures may still move." : null;
}

/** Null when a control was judged, or nothing was compared. */
export function controlSentence({ control, arms }: RunSummary): string | null {
  if (control === "steady" || control === "moved" || arms.every(({ compared }) => !compared)) return null;
  const why = control === "missing" ? "There was no control" : "The control could not be compared this time";
  return `${why}, so a change in the way the models were called cannot be ruled out.`;
}

/** Which span the floors cover, since noise within a day says nothing of the noise between days. */
export function floorSentence(arms: readonly ArmSummary[]): string {
  const spans = arms.filter(({ floor }) => floor !== null).map(({ span }) => span);
  if (spans.length === 0) return "No item was answered twice, so there is no noise floor.";
  const phrases = spans.map(({ sittings, from, to }) =>
    sittings === 1
      ? "within one sitting, which leaves out the noise from day to day"
      : `over ${count(sittings)} sittings${from && to ? ` ${days(from, to)}` : ""}`,
  );
  const distinct = [...new Set(phrases)];
  const byArm = (phrase: string) =>
    `for ${named(arms.filter(({ floor }) => floor !== null).filter((_, at) => phrases[at] === phrase))} ${phrase}`;
  const measured = distinct.length === 1 ? distinct : distinct.map(byArm);
  return `The floor is the share of items whose repeats disagree. It was measured ${measured.join("; ")}.`;
}
