import { crc32 } from "node:zlib";
import { visibleAnswer } from "@drift/graders/visible-answer";
import { contentHash } from "@drift/input/content-hash";
import type { ArmRun } from "@drift/records/arm-run";
import type { Call } from "@drift/records/call";
import { canaryDay } from "@drift/records/run";
import { secrecy } from "@drift/records/secrecy";
import { pairingKey, type StoredItem } from "@drift/records/stored-suite";

/** A prompt that was answered: its input-token count, and a hash of each sample. */
export type PromptReading = [key: number, tokens: number | null, answers: number[]];

/** What the canary's judge knows of one arm's day. */
export interface Reading {
  day: string;
  /** When its first call was made. */
  began_at: string | null;
  /** Changes with the arm's settings and the suite. Null for imported days, which have neither. */
  setup: string | null;
  /** The hash of the first prompt's request, which moves when an SDK sends something new. */
  request: string | null;
  marked: boolean;
  simulated: boolean;
  imported: boolean;
  calls: number;
  cost_usd: number | null;
  served_models: string[];
  asked: number;
  prompts: PromptReading[];
}

/** Long answers part ways sooner or later even when nothing changed. */
const COMPARED_CHARACTERS = 48;

export function promptKey(item: StoredItem): number {
  return crc32(pairingKey(item));
}

/** Sealed answers are left out, so that anyone can replay the day. */
export function readDay({ run, arm, suite, calls, cost_usd }: ArmRun, marked: boolean): Reading {
  const items = suite.items.filter((item) => secrecy(item) === "none");
  const answered = Map.groupBy(calls.filter(isAnswer), ({ item }) => item);
  const prompts = items.flatMap((item): PromptReading[] => {
    const samples = answered.get(item.id) ?? [];
    if (samples.length === 0) return [];
    return [[promptKey(item), samples[0]?.usage?.input ?? null, samples.map(hashAnswer)]];
  });
  return {
    day: canaryDay(run.run),
    began_at: calls.flatMap(({ at }) => at ?? []).sort()[0] ?? null,
    setup: arm.settings && contentHash([arm.settings, arm.suite]).slice(0, 12),
    request: calls.find(({ item }) => item === items[0]?.id)?.request_hash?.slice(0, 12) ?? null,
    marked,
    simulated: run.simulated,
    imported: arm.settings === null,
    calls: calls.length,
    cost_usd,
    served_models: [...new Set(calls.filter(isAnswer).flatMap((call) => call.served_model || []))].sort(),
    asked: items.length,
    prompts,
  };
}

function isAnswer({ outcome }: Call): boolean {
  return outcome === "answered" || outcome === "refused";
}

/** Case and punctuation count: they are among a model's habits. */
function hashAnswer({ text }: Call): number {
  const answer = visibleAnswer(text ?? "").replace(/\s+/g, " ");
  return crc32(answer.slice(0, COMPARED_CHARACTERS).normalize()) >>> 8;
}
