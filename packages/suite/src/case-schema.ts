import { SCORINGS } from "@drift/graders/grading";
import {
  flag,
  jsonObject,
  listOf,
  name,
  numberThat,
  oneOf,
  oneOrMore,
  section,
  text,
} from "@drift/input/fields";
import { z } from "zod";
import { promptOverrides } from "./prompt-overrides.ts";

/** Each of these may be set for a whole folder, a whole file or one case. The nearest wins. */
const SETTINGS = {
  scoring: oneOf(SCORINGS).optional(),
  threshold: numberThat("a number from 0 to 1", (value) => value >= 0 && value <= 1).optional(),
  block: name.optional(),
  held_out: flag.optional(),
  publish: flag.optional(),
  options: jsonObject.optional(),
  // The rest are Rift's keys, which are kept in each item's options.
  judge_model: name.optional(),
  embedding_model: name.optional(),
  custom_scorer: name.optional(),
  model_params: jsonObject.optional(),
  prompts: promptOverrides.optional(),
  cues: jsonObject.optional(),
  tags: oneOrMore(name).optional(),
};

/** For people only. They are not hashed, sent or stored. */
const REMARKS = {
  description: z.unknown().optional(),
  notes: z.unknown().optional(),
  metadata: z.unknown().optional(),
};

const CASE = {
  id: name.optional(),
  input: text,
  expected: z.unknown().optional(),
  history: listOf(section({ role: oneOf(["user", "assistant"]), text })).optional(),
  choices: listOf(text).optional(),
  salt: text.optional(),
  ...SETTINGS,
  ...REMARKS,
};

export const CASE_KEYS = Object.keys(CASE);
export const caseSchema = section(CASE);
export const detailsSchema = section({
  history: CASE.history,
  choices: CASE.choices,
  options: CASE.options,
  salt: CASE.salt,
});
export type Case = z.output<typeof caseSchema>;

/** The top of a YAML suite file, without its cases. */
export const headerSchema = section({
  name: name.optional(),
  cases: listOf(z.unknown()).optional(),
  ...SETTINGS,
  ...REMARKS,
});

export type Settings = Pick<Case, keyof typeof SETTINGS>;

/** `inner` over `outer`. Tags add up, and options are merged by key. */
export function inherit<Inner extends Settings>(outer: Settings, inner: Inner): Inner {
  return {
    ...outer,
    ...inner,
    options: { ...outer.options, ...inner.options },
    tags: [...(outer.tags ?? []), ...(inner.tags ?? [])],
  };
}
