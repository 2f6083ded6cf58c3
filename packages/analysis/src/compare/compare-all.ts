import { benjaminiHochberg } from "@drift/stats/benjamini-hochberg";
import { match, toContender, verdictOf } from "./compare-runs.ts";
import {
  type CompareOptions,
  type Contrast,
  DEFAULT_ALPHA,
  type Doubt,
  type Side,
  type Verdict,
} from "./comparison.ts";
import { disclosuresOf, type Source } from "./source.ts";

export interface MatrixPair {
  baseline: string;
  candidate: string;
  verdict: Verdict;
  doubts: Doubt[];
  score: Contrast | null;
  /** Benjamini-Hochberg, over the pairs that are not inconclusive. */
  q: number | null;
}

export interface RankedSide extends Side {
  /** One more than the number of arms shown to be better. Null if its answers cannot be judged. */
  rank: number | null;
  /** The arms that it could not be told apart from. */
  tied_with: string[];
  doubts: Doubt[];
}

/** What `drift matrix --json` prints. */
export interface Matrix {
  complete: boolean;
  suite: string;
  alpha: number;
  price_multiplier: number;
  disclosures: string[];
  /** The best first. */
  arms: RankedSide[];
  pairs: MatrixPair[];
}

/** Sets every arm against every other. */
export function compareAll(sources: readonly Source[], options: CompareOptions = {}): Matrix {
  const { alpha = DEFAULT_ALPHA, priceMultiplier = 1 } = options;
  const contenders = sources.map((source) => toContender(source, options));
  const matches = contenders.flatMap((baseline, place) =>
    contenders.slice(place + 1).map((candidate) => {
      const { score, doubts } = match(baseline, candidate, options);
      return { baseline: baseline.side.arm, candidate: candidate.side.arm, score, doubts };
    }),
  );
  const judged = matches.filter(({ doubts }) => doubts.length === 0);
  const qValues = benjaminiHochberg(judged.map(({ score }) => score?.p ?? 1));
  const pairs = matches.map((each) => {
    const q = qValues[judged.indexOf(each)] ?? null;
    return { ...each, q, verdict: verdictOf(each.score, q !== null && q < alpha, each.doubts) };
  });
  const arms = contenders.map(({ side, doubts }) => ({
    ...side,
    ...standing(side.arm, pairs, doubts),
    doubts,
  }));
  const order = ({ rank }: RankedSide) => rank ?? arms.length + 1;
  return {
    complete: judged.length === matches.length && arms.every(({ rank }) => rank !== null),
    suite: sources[0]?.answers.suite.name ?? "",
    alpha,
    price_multiplier: priceMultiplier,
    disclosures: disclosuresOf(sources),
    arms: arms.sort((a, b) => order(a) - order(b) || (b.score?.value ?? 0) - (a.score?.value ?? 0)),
    pairs,
  };
}

function standing(arm: string, pairs: MatrixPair[], doubts: Doubt[]): Pick<RankedSide, "rank" | "tied_with"> {
  const own = pairs.filter(({ baseline, candidate }) => arm === baseline || arm === candidate);
  const lost = own.filter(
    ({ baseline, verdict }) => verdict === (baseline === arm ? "improved" : "regressed"),
  );
  const unjudged =
    doubts.length > 0 || (own.length > 0 && own.every(({ verdict }) => verdict === "inconclusive"));
  return {
    rank: unjudged ? null : 1 + lost.length,
    tied_with: own
      .filter(({ verdict }) => verdict === "no_difference")
      .map(({ baseline, candidate }) => (baseline === arm ? candidate : baseline)),
  };
}
