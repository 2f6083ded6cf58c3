import { floorRule, outcomeChange } from "@drift/analysis/verdict/floor-rule";
import { followArm } from "@drift/analysis/verdict/follow-arm";
import type { Judgement } from "@drift/analysis/verdict/judgement";
import type { RunMatrix } from "@drift/analysis/verdict/run-matrix";
import { mcnemar } from "@drift/stats/mcnemar";
import { ARMS } from "./world.ts";

/** The ways to look for a change that the study compares, with their titles. */
export const RULES = {
  oneEarlier: "drift, one earlier run",
  threeEarlier: "drift, three earlier runs",
  oneSitting: "drift, one sitting",
  floorRule: "Floor rule",
  oneCall: "One call a question",
} as const;

export type Rule = keyof typeof RULES;

/** The product's own verdicts on an arm of a panel of eight. */
export function verdicts(runs: readonly RunMatrix[], controlChange: number | null = null): Judgement[] {
  return followArm(runs, { arms: ARMS, controlChange });
}

export function changeOf(previous: RunMatrix, current: RunMatrix): number | null {
  return outcomeChange(previous, current).size?.value ?? null;
}

export function floorRuleFires(previous: RunMatrix, current: RunMatrix, control: number | null): boolean {
  return floorRule(previous, current, control).state === "fired";
}

/** McNemar's test on each run's first calls, with the same 5% shared among the arms. */
export function oneCallFires(previous: RunMatrix, current: RunMatrix): boolean {
  const firstCalls = (run: RunMatrix): RunMatrix => ({
    ...run,
    sittings: run.sittings.slice(0, 1).map((sitting) => ({ ...sitting, passes: sitting.passes.slice(0, 1) })),
  });
  const { items } = outcomeChange(firstCalls(previous), firstCalls(current));
  const regressed = items.filter(({ before, after }) => after < before).length;
  return mcnemar(regressed, items.length - regressed) <= 0.05 / ARMS;
}
