import type { ArmStatus, Owed, Status } from "@drift/monitor/status";
import { type Block, list, sentence, table } from "./block.ts";
import { inWords } from "./format-list.ts";
import { UNKNOWN } from "./format-number.ts";
import { day, moment } from "./format-time.ts";

const STATES: Record<ArmStatus["state"], string> = {
  new: "not measured yet",
  running: "in a run",
  resting: "run complete",
  failed: "failed",
  retired: "retired",
  overdue: "overdue",
};

export function statusReport(status: Status, simulated: boolean): Block[] {
  const { arms } = status;
  return [
    sentence(simulated ? "These arms are simulated." : null, ranSentence(status)),
    table(
      ["Arm", "State", "Latest run", "Sittings", "Last measured"],
      arms.map(({ id, state, run, last_measured_at }) => [
        id,
        STATES[state],
        run?.run ?? UNKNOWN,
        run ? `${run.made} of ${run.sittings}` : UNKNOWN,
        last_measured_at ? moment(last_measured_at) : UNKNOWN,
      ]),
    ),
    list(arms.flatMap((arm) => [troubleSentence(arm), endSentence(arm)])),
    sentence(owedSentence(status)),
    sentence(...nextSentences(status)),
  ];
}

function ranSentence({ run }: Status): string {
  if (run === null) return "Nothing has run yet.";
  const state = { complete: "complete", open: "still open", incomplete: "closed as incomplete" }[run.state];
  return `The latest run is ${run.run}${run.started_at ? `, begun on ${day(run.started_at)}` : ""}. It is ${state}.`;
}

function troubleSentence({ id, model, state, since, stopped }: ArmStatus): string | null {
  if (since === null) return null;
  if (state === "retired") return `${id}: ${model} has been retired since ${day(since)}. Its history stays.`;
  if (stopped) return `${id} has been failing since ${moment(since)}. ${stopped.reason}`;
  return `${id} has been overdue since ${day(since)}. Check that "drift run --due" is called every day.`;
}

function endSentence({ id, model, state, ends_at }: ArmStatus): string | null {
  if (ends_at === null || state === "retired") return null;
  return `${id}: its vendor will retire ${model} on ${day(ends_at)}. Add an arm for its successor before then.`;
}

function owedSentence({ owed, scheduled }: Status): string {
  if (!scheduled)
    return 'The schedule has not started. "drift run --due" starts it, with a run that begins that day.';
  if (owed.length === 0) return "Nothing is owed now.";
  const arms = new Map<string, string[]>();
  for (const each of owed) arms.set(owedWords(each), [...(arms.get(owedWords(each)) ?? []), each.arm]);
  const parts = [...arms].map(([what, ids]) => `${what} for ${inWords(ids)}`);
  return `Owed now: ${parts.join("; ")}. "drift run --due" does that.`;
}

function owedWords({ what, run, sitting }: Owed): string {
  if (what === "canary") return "today's canary";
  return `${what === "batch" ? "collecting the batch of " : ""}sitting ${sitting} of ${run}`;
}

export function nextSentences(status: Status): (string | null)[] {
  const { now, scheduled, next_sitting_at, next_run_at, first_verdict_at } = status;
  return [
    next_sitting_at > now && next_sitting_at !== next_run_at
      ? `The next sitting is on ${day(next_sitting_at)} (UTC).`
      : null,
    scheduled && next_run_at > now ? `The next run starts on ${day(next_run_at)} (UTC).` : null,
    first_verdict_at && `The first verdict needs two runs, and should come on ${day(first_verdict_at)}.`,
  ];
}
