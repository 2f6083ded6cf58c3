import type { Suite } from "@drift/suite/suite";
import { confirmFinds } from "./confirm-finds.ts";
import type { Direction, Fate, Find, Search, SearchOptions } from "./discovery.ts";
import { proposerPrompt } from "./proposer-prompt.ts";
import { readProposals } from "./read-proposals.ts";
import { type SeedGroup, seedGroups } from "./seed-groups.ts";
import { SeenQuestions } from "./seen-questions.ts";
import { type Asker, siftCandidates } from "./sift-candidates.ts";
import { toCandidate } from "./to-candidate.ts";

/** So many rounds in a row without one new, valid case end the search. */
const MOST_DRY_ROUNDS = 3;

const NO_FATES: Record<Fate, number> = {
  invalid: 0,
  duplicate: 0,
  unanswered: 0,
  both_wrong: 0,
  both_right: 0,
  not_repeated: 0,
  doubtful_key: 0,
  other_direction: 0,
  surplus: 0,
  kept: 0,
};

/** Proposes and sifts, round by round, until the suite has its power or a limit is met. */
export async function searchRounds(
  asker: Asker,
  seed: Suite,
  options: SearchOptions,
  instructions: string[] = [],
): Promise<Search> {
  const groups = seedGroups(seed);
  const seen = new SeenQuestions(seed.items);
  const fates = { ...NO_FATES };
  const all: Find[] = [];
  let [proposed, dryRounds] = [0, 0];

  for (let round = 0; ; round++) {
    const group = groups[round % groups.length] as SeedGroup;
    const [{ block, scoring }] = group;
    const finds = all
      .map((find) => find.case)
      .filter((each) => each.scoring === scoring && (each.block ?? null) === block);
    const turn = Math.floor(round / groups.length);
    const reply = await asker.propose(
      proposerPrompt({ group, turn, count: options.batchSize, instructions, finds }),
    );
    const fresh: Find["case"][] = [];
    for (const proposal of readProposals(reply)) {
      proposed += 1;
      const candidate = toCandidate(proposal, group);
      if (candidate === null) fates.invalid += 1;
      else if (seen.has(candidate)) fates.duplicate += 1;
      else if (fresh.length === options.batchSize) fates.surplus += 1;
      else {
        seen.add(candidate);
        fresh.push(candidate);
      }
    }
    dryRounds = fresh.length === 0 ? dryRounds + 1 : 0;
    all.push(...(await siftCandidates(asker, fresh, options, (fate) => fates[fate]++)));

    const suite = bestSuite(all, options);
    const { confirmation } = suite;
    const ending = (
      [
        ["stopped", asker.stopped !== null],
        ["power", confirmation?.confirmed && confirmation.power.low >= options.targetPower],
        ["max_cases", suite.finds.length === options.maxCases],
        ["dry", dryRounds === MOST_DRY_ROUNDS],
        ["rounds", round + 1 === options.rounds],
      ] as const
    ).find(([, met]) => met)?.[0];
    if (!ending) continue;
    fates.kept = suite.finds.length;
    fates.other_direction += suite.opposite.length;
    fates.surplus += all.length - suite.finds.length - suite.opposite.length;
    return { ending, rounds: round + 1, proposed, fates, ...suite };
  }
}

/** The finds of one direction, chosen without a look at their confirming calls. */
function bestSuite(all: Find[], options: SearchOptions): Pick<Search, "finds" | "opposite" | "confirmation"> {
  const regressions = all.filter((find) => find.direction === "regressions").length;
  const direction: Direction = 2 * regressions >= all.length ? "regressions" : "improvements";
  const finds = all.filter((find) => find.direction === direction).slice(0, options.maxCases);
  return {
    finds,
    opposite: all.filter((find) => find.direction !== direction),
    confirmation: confirmFinds(finds, direction, options),
  };
}
