import { checkKey } from "@drift/graders/check-key";
import { checkFields } from "@drift/input/check-fields";
import { readFlag } from "@drift/input/fields";
import type { JsonObject } from "@drift/input/json";
import { nearestName } from "@drift/input/nearest-name";
import type { Problems } from "@drift/input/problems";
import { type Case, caseSchema, inherit } from "./case-schema.ts";
import { readExpected } from "./read-expected.ts";
import type { Item, Question } from "./suite.ts";
import { itemHash } from "./suite-hash.ts";
import type { WrittenCase } from "./written-case.ts";

export interface SuiteOptions {
  /** Lets a case have no answer key, as a canary's open prompts do. Its `expected` is then null: not graded. */
  openPrompts?: boolean;
}

export interface CheckedCase {
  item: Item;
  publish: boolean;
  hasOwnId: boolean;
}

const DERIVED_ID_LENGTH = 12;

/** The item that a case describes, or null after noting what is wrong with it. */
export function toItem(written: WrittenCase, problems: Problems, options: SuiteOptions): CheckedCase | null {
  const secret = mayBeHeldOut(written);
  const own = checkFields(caseSchema, written.value, { ...written, problems, subject: "a case", secret });
  if (!own) return null;
  const full = inherit(written.settings, own);
  const question = toQuestion(full, written, options);
  if (typeof question === "string") {
    problems.add(question, written.placeOf(["expected"]));
    return null;
  }
  const hash = itemHash(question);
  const id = full.id ?? hash.slice(0, DERIVED_ID_LENGTH);
  const held_out = written.settings.held_out || (full.held_out ?? false);
  const item = { id, hash, block: full.block ?? null, held_out, ...question };
  return { item, publish: full.publish ?? false, hasOwnId: full.id !== undefined };
}

/** True also when the flag is misspelt, since that is just when a message would be printed. */
function mayBeHeldOut({ value, settings }: WrittenCase): boolean {
  const flags = Object.entries(value ?? {}).filter(
    ([key]) => /^h/i.test(key) && nearestName(key, ["held_out"]),
  );
  return settings.held_out || flags.some(([, flag]) => flag !== "" && readFlag(flag) !== false);
}

/** The question, or what is wrong with its answer key. */
function toQuestion(full: Case, written: WrittenCase, { openPrompts }: SuiteOptions): Question | string {
  const { input, history, choices, threshold, salt, scoring = "exact_match" } = full;
  const options = optionsOf(full);
  const asked = {
    input,
    ...(history?.length && { history }),
    ...(choices?.length && { choices }),
    ...(Object.keys(options).length > 0 && { options }),
    ...(salt && { salt }),
  };
  const graded = { ...asked, scoring, ...(threshold !== undefined && { threshold }) };
  if (full.expected === undefined) {
    if (scoring === "custom" || (scoring === "llm_judge" && options.rubric))
      return { ...graded, expected: null };
    if (openPrompts) return { ...asked, scoring: "exact_match", expected: null };
    return '"expected" is missing or blank. Give the right answer, in quotes if it is null or starts with "#".';
  }
  const reading = readExpected(full.expected, scoring, written.csv);
  if ("fault" in reading) return reading.fault;
  const question = { ...graded, expected: reading.expected };
  const fault = checkKey(question);
  if (fault === null) return question;
  if (!mayBeHeldOut(written)) return fault;
  return `"expected" does not suit the scoring ${scoring}. To see why, try the case without "held_out".`;
}

function optionsOf(full: Case): JsonObject {
  const { judge_model, embedding_model, custom_scorer, model_params, prompts, cues } = full;
  const tags = [...new Set(full.tags)].sort();
  const named = { judge_model, embedding_model, custom_scorer, model_params, prompts, cues, tags };
  const options = { ...full.options };
  for (const [key, value] of Object.entries(named)) {
    if (value !== undefined && Object.keys(value).length > 0) options[key] = value;
  }
  return options;
}
