import { OPPOSITE } from "./confirm-finds.ts";
import type { Direction, Fate, Find, SearchOptions, Tally } from "./discovery.ts";

type Candidate = Find["case"];

/** The calls of a search. Once it has stopped it makes none, and every answer is missing. */
export interface Asker {
  readonly stopped: object | null;
  propose(prompt: string): Promise<string>;
  /** Asks both models. By id. */
  pair(stage: string, cases: Candidate[], repeats: number): Promise<Map<string, Tally>>;
  /** Whether the proposer, shown only the question, gives the answer of its key. By id. */
  solve(cases: Candidate[]): Promise<Map<string, boolean>>;
}

/** Puts one round's candidates through every stage, each on calls of its own. `drop` hears of those that fall out. */
export async function siftCandidates(
  asker: Asker,
  candidates: Candidate[],
  { repeats, direction: wanted }: SearchOptions,
  drop: (fate: Fate) => void,
): Promise<Find[]> {
  const out = (fate: Fate): [] => {
    drop(fate);
    return [];
  };
  const casesOf = (leads: { case: Candidate }[]): Candidate[] => leads.map((lead) => lead.case);

  const screened = await asker.pair("screen", candidates, 1);
  const split = candidates.flatMap((each) => {
    const tally = screened.get(each.id);
    if (!tally?.pairs) return out("unanswered");
    if (tally.regressions === tally.improvements) return out(tally.bothWrong ? "both_wrong" : "both_right");
    const direction: Direction = tally.regressions ? "regressions" : "improvements";
    return wanted && wanted !== direction ? out("other_direction") : [{ case: each, direction }];
  });

  const retested = await asker.pair("retest", casesOf(split), repeats);
  const repeated = split.flatMap((lead) => {
    const tally = retested.get(lead.case.id);
    if (tally && tally[lead.direction] - tally[OPPOSITE[lead.direction]] > repeats / 2) return [lead];
    return out(tally?.pairs === repeats ? "not_repeated" : "unanswered");
  });

  const solved = await asker.solve(casesOf(repeated));
  const sound = repeated.flatMap((lead) => {
    const agrees = solved.get(lead.case.id);
    return agrees ? [lead] : out(agrees === undefined ? "unanswered" : "doubtful_key");
  });

  // No item is dropped for what these calls say, or they would flatter the suite as the earlier ones do.
  const confirmed = await asker.pair("confirm", casesOf(sound), repeats);
  return sound.flatMap((lead) => {
    const confirming = confirmed.get(lead.case.id);
    return confirming?.pairs ? [{ ...lead, confirming }] : out("unanswered");
  });
}
