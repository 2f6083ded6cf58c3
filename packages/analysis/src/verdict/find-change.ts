import { type Fingerprint, fingerprintOf } from "./fingerprint.ts";
import type { Scores } from "./scores.ts";
import { divideAt, type Finding, searchDivisions } from "./search-divisions.ts";
import { fires } from "./test-division.ts";
import type { Timeline } from "./timeline.ts";

export interface Evidence {
  finding: Finding;
  fingerprint: Fingerprint;
  /** The latest change that the canary dates inside the timeline, and the place of the first day after it. */
  known: { since: string; onset: number } | null;
}

/** Divides the timeline where the fingerprint or the canary says, if the answers bear that out, or else where they do. */
export function findChange(
  timeline: Timeline,
  scores: readonly Scores[],
  arms: number,
  knownOnsets: readonly string[],
): Evidence {
  const fingerprint = fingerprintOf(timeline);
  const known = latestKnown(timeline, knownOnsets);
  const searched = searchDivisions(timeline, scores, arms);
  const given = fingerprint.onset ?? known?.onset ?? null;
  if (given === null || given <= timeline.pool) return { finding: searched, fingerprint, known };
  const atGiven = divideAt(timeline, scores, given, 1 / arms);
  const found = fires(searched, searched.share);
  const borneOut = fires(atGiven, atGiven.share) && (atGiven.bySittings || !found);
  return {
    finding: borneOut || (fingerprint.onset !== null && !found) ? atGiven : searched,
    fingerprint,
    known,
  };
}

function latestKnown({ days }: Timeline, knownOnsets: readonly string[]): Evidence["known"] {
  const inside = knownOnsets
    .map((since) => ({
      since,
      onset: days.findIndex(({ at }) => at !== null && Date.parse(at) >= Date.parse(since)),
    }))
    .filter(({ onset }) => onset > 0);
  return inside.sort((a, b) => Date.parse(a.since) - Date.parse(b.since)).at(-1) ?? null;
}
