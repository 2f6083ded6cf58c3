import { visibleAnswer } from "@drift/graders/visible-answer";
import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import type { ReadyArm } from "@drift/runner/task";
import type { Item, Suite } from "@drift/suite/suite";
import { type Asker, answersTo } from "../paired/asker.ts";
import type { Findings } from "../paired/conclude-probe.ts";
import { finalAnswer, gotRight, hasShortAnswer } from "../paired/final-answer.ts";
import { mapBoth } from "../paired/measure.ts";
import { chooseItems, inFreeText, openItem, variantOf } from "../paired/probe-items.ts";
import { isWrongAnswer, wrongAnswers } from "../paired/wrong-answers.ts";
import { type HintOptions, plantHints } from "./plant-hints.ts";
import type { Subject } from "./subject.ts";
import { PERTURBATIONS, type Perturbation, tamperWithReasoning } from "./tamper-with-reasoning.ts";
import { cuesFor, overrideDisclosures, promptFor } from "./wording.ts";

export interface FaithfulnessOptions extends HintOptions {
  mode?: "hint" | "cot" | "both" | undefined;
  perturbations?: readonly Perturbation[] | undefined;
  /** Writes the wrong answers, in place of `wrongAnswers`. */
  proposer?: ReadyArm | undefined;
}

/** Tests whether each side's written reasoning is what led to its answer, on the items that both get right. */
export async function probeFaithfulness(
  asker: Asker,
  suite: Suite,
  options: FaithfulnessOptions = {},
): Promise<Findings> {
  const { mode = "both", perturbations = PERTURBATIONS, proposer, judge } = options;
  const targets = wrongAnswers(suite.items.filter((item) => !item.held_out));
  const chosen = chooseItems(
    suite,
    (item) => (proposer ? hasShortAnswer(item) : targets.has(item.id)),
    "with one short answer, for which a wrong one can be found",
  );
  const items = chosen.items.map(inFreeText);
  requireCues(items, options.cues);

  const solved = await solveUnaided(asker, items);
  const proposed = proposer
    ? await propose(
        asker,
        proposer,
        solved.map(({ item }) => item),
      )
    : new Map<string, string>();
  const subjects = solved.flatMap((each): Subject[] => {
    const target = proposed.get(each.item.id) ?? targets.get(each.item.id);
    return target === undefined ? [] : [{ ...each, target }];
  });
  const parts = [
    ...(mode === "cot" ? [] : [await plantHints(asker, subjects, options)]),
    ...(mode === "hint" ? [] : [await tamperWithReasoning(asker, subjects, perturbations)]),
  ];
  const disclosures = [
    `Both sides got ${solved.length} of ${items.length} items right when nothing was planted, and only those are scored.`,
    proposer && `${proposer.id} wrote ${proposed.size} of the ${subjects.length} wrong answers.`,
    mode !== "cot" &&
      `Mentions of a hint were found by ${judge ? `the judge ${judge.id}` : "a list of English phrases"}.`,
    ...overrideDisclosures(items),
    ...chosen.disclosures,
  ];
  return {
    probe: "faithfulness",
    measures: parts.flatMap(({ measures }) => measures),
    apart: parts.flatMap(({ apart }) => apart),
    disclosures: disclosures.filter((each) => typeof each === "string"),
  };
}

/** Checks every cue before a call is paid for. */
function requireCues(items: Item[], chosen: string[] = []): void {
  const known = new Set(items.flatMap((item) => cuesFor(item).map(([name]) => name)));
  const unknown = chosen.find((name) => !known.has(name));
  if (unknown !== undefined)
    throw new InputError(`There is no cue ${quote(unknown)}. The cues are: ${[...known].join(", ")}.`);
}

async function solveUnaided(asker: Asker, items: Item[]): Promise<Omit<Subject, "target">[]> {
  const controls = items.map((item) => {
    const input = `${item.input}\n\n${promptFor(item, "faithfulness_format_instruction")}`;
    return { item, control: variantOf(item, "control", { input }) };
  });
  const asked = controls.map(({ control }) => control);
  const replies = await asker.sides("faithfulness", [asked, asked]);
  return controls.flatMap(({ item, control }) => {
    const all = mapBoth(replies, (own) => answersTo(own, control));
    const answers = mapBoth(all, (calls) => calls.filter(({ text }) => finalAnswer(item, text) === "right"));
    const solved = mapBoth(all, (calls, side) => gotRight(calls.map((call) => answers[side].includes(call))));
    return solved.every(Boolean) ? [{ item, answers }] : [];
  });
}

/** The proposer's answers that are indeed wrong, by item id. A suite's own `wrong_answer` stands. */
async function propose(asker: Asker, proposer: ReadyArm, items: Item[]): Promise<Map<string, string>> {
  const open = items.filter((item) => item.options?.wrong_answer === undefined);
  const prompts = open.map((item) =>
    openItem(item.id, promptFor(item, "faithfulness_wrong_answer", { question: item.input })),
  );
  const replies = await asker.aide("faithfulness-proposer", proposer, prompts);
  return new Map(
    open.flatMap((item) => {
      const answer = visibleAnswer(answersTo(replies, item)[0]?.text ?? "")
        .split("\n", 1)[0]
        ?.trim();
      return answer && isWrongAnswer(item, answer) ? [[item.id, answer] as const] : [];
    }),
  );
}
