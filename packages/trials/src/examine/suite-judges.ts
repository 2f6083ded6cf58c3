import { ACCEPTED_RUBRIC, type AcceptedRubric } from "@drift/analysis/judges/accepted-rubric";
import { checkPinned } from "@drift/graders/judge/check-pinned";
import { itemTarget } from "@drift/graders/judge/item-target";
import { type JudgeId, type Rubric, rubricHash } from "@drift/graders/judge/rubric";
import { InputError } from "@drift/input/input-error";
import type { Json } from "@drift/input/json";
import { isJsonObject } from "@drift/input/parse-json";
import { quote } from "@drift/input/quote";
import type { Project } from "@drift/project/project";
import type { Writer } from "@drift/records/writer";
import type { ReadyArm, RunContext } from "@drift/runner/task";
import type { Item, Suite } from "@drift/suite/suite";
import { rejectedParams } from "../suite-params.ts";
import { groupItems } from "./group-items.ts";
import { findScoringModel, modelName } from "./scoring-model.ts";

/** A pinned model and a rubric, with the items that they grade. */
export interface Judge {
  id: JudgeId;
  arm: ReadyArm;
  rubric: Rubric;
  items: Item[];
  /** The ledger line that would accept it. */
  line: Omit<AcceptedRubric, "reason">;
  accepted: boolean;
}

const HOW_TO_DECLARE = 'If it cannot change, list it under "judges" in drift.yaml with role: snapshot.';

/** Most suites have one judge or none. An alias is refused. */
export async function suiteJudges(
  context: RunContext,
  suite: Suite,
  project: Project | null,
): Promise<Judge[]> {
  const judged = suite.items.filter(({ scoring }) => scoring === "llm_judge");
  const groups = groupItems(judged, (item) => [
    item.options?.judge_model,
    templateOf(item),
    item.threshold ?? 1,
  ]);
  const known = context.writer.records.entries(ACCEPTED_RUBRIC, { kind: suite.name });
  return Promise.all(
    groups.map(async (items): Promise<Judge> => {
      const [first] = items;
      const arm = await findScoringModel("judge", first.options?.judge_model, project, context);
      requirePinned(arm, suite);
      const rubric = { template: templateOf(first) };
      const { system = null, params = null } = arm.settings;
      const frame = rubricHash(rubric, { threshold: first.threshold ?? 1, system, params });
      const texts = new Set(items.map((item) => itemTarget(item).criteria ?? null));
      const criteria = [...texts].map((text) => rubricHash({}, text)).sort();
      const own = rubricHash({}, { frame, criteria });
      const covering = known.filter((line) => line.frame === frame && isSubset(criteria, line.criteria));
      const accepted = covering.find((line) => line.rubric_hash === own) ?? covering.at(-1);
      const id = { model: modelName(arm), rubric_hash: accepted?.rubric_hash ?? own };
      const line = { kind: suite.name, ...id, frame, criteria };
      return { id, arm: steadied(arm), rubric, items, line, accepted: accepted !== undefined };
    }),
  );
}

/** Refuses a rubric that has changed since the suite was first judged. */
export function requireAccepted({ records }: Writer, judges: Judge[], suitePath: string): void {
  const changed = judges.find(({ accepted }) => !accepted);
  const last = changed && records.entries(ACCEPTED_RUBRIC, { kind: changed.line.kind }).at(-1);
  if (!changed || !last) return;
  throw new InputError(
    `The judge's rubric in suite ${quote(last.kind)} has changed from ${last.rubric_hash} to ${changed.id.rubric_hash}, so new scores cannot be compared with old ones. Undo the edit, or accept it: drift judge accept --suite ${suitePath} --reason "why"`,
  );
}

/** Records the rubrics that are new, and returns their judges. `reason` is null on a suite's first use. */
export function acceptRubrics(writer: Writer, judges: Judge[], reason: string | null): Judge[] {
  const fresh = judges.filter(({ accepted }) => !accepted);
  for (const { line } of fresh) writer.note(ACCEPTED_RUBRIC, { ...line, reason });
  return fresh;
}

function templateOf({ options }: Item): string | undefined {
  const prompts: Json | undefined = options?.prompts;
  return isJsonObject(prompts) && typeof prompts.judge_rubric === "string" ? prompts.judge_rubric : undefined;
}

function isSubset(part: string[], whole: string[]): boolean {
  return new Set([...whole, ...part]).size === whole.length;
}

function requirePinned({ settings, role }: ReadyArm, { name }: Suite): void {
  const fault =
    role === "alias"
      ? `the judge ${quote(settings.model)} has the role alias. Name a pinned model.`
      : checkPinned(settings, role !== null);
  if (fault === null) return;
  const mayDeclare = role === null && checkPinned(settings, true) === null;
  throw new InputError(mayDeclare ? `${fault} ${HOW_TO_DECLARE}` : fault, { file: name });
}

/** At temperature 0, where the vendor allows it and the user has set nothing. */
function steadied(arm: ReadyArm): ReadyArm {
  if (arm.settings.params || rejectedParams(arm.settings).includes("temperature")) return arm;
  return { ...arm, settings: { ...arm.settings, params: { temperature: 0 } } };
}
