import { checkPinned } from "@drift/graders/judge/check-pinned";
import { judgePrompt } from "@drift/graders/judge/judge-prompt";
import { readVerdict } from "@drift/graders/judge/read-verdict";
import { rubricHash } from "@drift/graders/judge/rubric";
import { contentHash } from "@drift/input/content-hash";
import { InputError } from "@drift/input/input-error";
import { resolveModelName } from "@drift/providers/resolve-model-name";
import type { EvidenceLog } from "./evidence/evidence-log.ts";
import { MODEL, toModel } from "./models/hosted-model.ts";
import type { Model } from "./models/model.ts";
import { NUMBER, numberRule, OBJECT, type Rule, requireOptions, requireValue, TEXT } from "./option-rules.ts";

export interface JudgeOptions {
  model: string | Model;
  /** The criteria, in words. How to reply is added for you. */
  rubric: string;
  /** The lowest and the highest score. By default 1 and 5. */
  scale?: readonly [low: number, high: number];
  /** The lowest score that passes. By default three quarters of the way up the scale. */
  passAt?: number;
  /** Tells this judge from others in the evidence. By default `judge`. */
  name?: string;
  /** Keeps every verdict, and refuses a judge that is not the one it last saw under this name. */
  evidence?: EvidenceLog;
  /** The hash that the model, rubric, scale and passAt must have. Giving the new one accepts a change. */
  pin?: string;
}

export interface JudgeVerdict {
  passed: boolean;
  /** On the judge's scale. */
  score: number;
  reasoning: string | null;
  /** The judge's reply as it came. */
  raw: string;
  /** The judge's model and pin. Samples and baselines carry it along. */
  judge: string;
  judgeCostUsd: number | null;
}

export interface PinnedJudge {
  readonly model: string;
  readonly pin: string;
  /** Throws `UnreadableVerdict` for a reply without exactly one score on the scale. */
  evaluate(input: string, output: string, reference?: string): Promise<JudgeVerdict>;
}

/** The judge gave no verdict, which is neither a pass nor a failure: a sample counts it as an outage. */
export class UnreadableVerdict extends Error {
  override name = "UnreadableVerdict";

  constructor(
    fault: string,
    readonly raw: string,
  ) {
    super(`The judge's reply cannot be read: ${fault}.`);
  }
}

const SCALE: Rule = [
  "the lowest and the highest score, such as [1, 5]",
  (scale) => Array.isArray(scale) && scale.length === 2 && scale.every(NUMBER[1]) && scale[0] < scale[1],
];
const RUBRIC: Rule = [
  "the criteria in words. To keep them in a file, pass its text and not its name",
  (rubric) => typeof rubric === "string" && /\S\s+\S/.test(rubric),
];
const STRING: Rule = ["text", (value) => typeof value === "string"];

/** A judge whose model cannot be an alias, and whose rubric cannot change unnoticed. */
export function pinnedJudge(options: JudgeOptions): PinnedJudge {
  const rules = {
    model: MODEL,
    rubric: RUBRIC,
    scale: SCALE,
    passAt: NUMBER,
    name: TEXT,
    evidence: OBJECT,
    pin: TEXT,
  };
  requireOptions(options, rules, ["model", "rubric"]);
  const { scale = [1, 5], name = "judge", evidence } = options;
  const [low, high] = scale;
  const { passAt = low + 0.75 * (high - low) } = options;
  requireValue(
    "passAt",
    passAt,
    numberRule(`above ${low} and at most ${high}`, (at) => at > low && at <= high),
  );
  const model = toModel(options.model);
  requirePinned(model);
  // An editor's byte-order mark, line endings and last line break are no change of rubric.
  const criteria = options.rubric.replaceAll("\r\n", "\n").trim();
  const pin = rubricHash({ scale }, { criteria, passAt, model: model.name });
  notePin({ name, model: model.name, pin, rubric: criteria, scale, passAt }, options);
  const judge = `${model.name}#${pin}`;

  return {
    model: model.name,
    pin,
    async evaluate(question, answer, reference) {
      requireValue("The input", question, STRING);
      requireValue("The output", answer, STRING);
      const reply = await model.ask({
        input: judgePrompt({ scale }, { question, answer, criteria, reference }),
      });
      const { text: raw, outcome = "answered", costUsd = null, servedModel = null } = reply;
      const read =
        outcome === "answered"
          ? readVerdict(raw, answer, scale)
          : { score: null, fault: `it was ${outcome.replace("_", " ")}` };
      const noted = { name, judge, servedModel, graded: contentHash([question, answer, reference ?? null]) };
      if (read.score === null) {
        evidence?.append("verdict", { ...noted, passed: null, score: null, fault: read.fault });
        throw new UnreadableVerdict(read.fault, raw);
      }
      const found = { passed: read.given >= passAt, score: read.given };
      evidence?.append("verdict", { ...noted, ...found });
      return { ...found, reasoning: read.reasoning, raw, judge, judgeCostUsd: costUsd };
    },
  };
}

function requirePinned({ name, pinned = false }: Model): void {
  const settings = resolveModelName(name) ?? { provider: "openai-compatible", model: name };
  const fault = checkPinned(settings, pinned);
  if (fault === null) return;
  const fix =
    checkPinned(settings, true) === null ? " If it is, say so with hostedModel(name, { pinned: true })." : "";
  throw new InputError(fault.charAt(0).toUpperCase() + fault.slice(1) + fix);
}

function notePin(
  judge: { name: string; model: string; pin: string } & Record<string, unknown>,
  options: JudgeOptions,
): void {
  const { evidence } = options;
  const last = evidence?.read("judge").findLast(({ data }) => data.name === judge.name)?.data.pin;
  const wanted = options.pin ?? last ?? judge.pin;
  if (wanted !== judge.pin) {
    throw new InputError(
      `The model, rubric, scale or passAt of "${judge.name}" has changed: its pin was ${wanted} and is now ${judge.pin}. ` +
        `Its scores cannot be compared with earlier ones. To accept that, pass pin: "${judge.pin}". A second judge needs its own name.`,
    );
  }
  if (last !== judge.pin) evidence?.append("judge", { ...judge, replaces: last ?? null });
}
