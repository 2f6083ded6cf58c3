import type { JudgeId } from "@drift/graders/judge/rubric";
import { entryKind } from "@drift/records/entry-kind";

/** A rubric that a suite may be judged by: its first, or a change that somebody accepted. */
export interface AcceptedRubric extends JudgeId {
  /** The suite's name. */
  kind: string;
  /** The hash of all the rubric but its criteria. */
  frame: string;
  /** The hash of each item's criteria, once each, so that part of a suite is known for the same rubric. */
  criteria: string[];
  /** Null for the suite's first. */
  reason: string | null;
}

export const ACCEPTED_RUBRIC = entryKind<AcceptedRubric>("rubric");
