import { grade } from "@drift/graders/grade";
import type { Call } from "@drift/records/call";
import { itemAnswers } from "@drift/simulator/world/item-answers";
import { itemChances, lean } from "@drift/simulator/world/item-chances";
import { openAnswer } from "@drift/simulator/world/open-answer";
import { changedItems } from "@drift/simulator/world/planted-change";
import { seededRandom } from "@drift/stats/seeded-random";
import type { Item } from "@drift/suite/suite";

const LOST = 0.04;

type Said = Pick<Call, "text" | "grade">;

/** The simulator's world without its server: each item's right and wrong answer is graded once, and reused. */
export interface QuickModel {
  answer(item: Item): Said & Partial<Call>;
  /** Another model takes over, with new habits. Every other one is worse, and the next mends that. */
  replace(): void;
}

const saidOf = new Map<Item, { right: Said; wrong: Said } | null>();

export function quickModel(name: string, seed: number, items: Item[]): QuickModel {
  const random = seededRandom(seed);
  const ids = items.filter(answersTo).map(({ id }) => id);
  const chances = itemChances(ids, seed, 0.012 + 0.033 * random(), 0.03 + 0.09 * random());
  const pace = 500 + 1500 * random();
  let version = 1;
  let lost = new Set<string>();

  function say(item: Item): Said {
    const answers = answersTo(item);
    if (!answers) return { text: openAnswer(item.input, seed, version % 2 === 0, random()), grade: null };
    const level = lost.has(item.id) ? 0 : (chances.get(item.id) ?? 1);
    return random() < lean(level, random()) ? answers.right : answers.wrong;
  }

  return {
    answer(item) {
      const said = say(item);
      const usage = {
        input: Math.ceil(item.input.length / 4),
        output: Math.ceil((said.text ?? "").length / 4),
      };
      return {
        ...said,
        usage,
        served_model: name.replace("latest", String(version)),
        latency_ms: Math.round(pace * (0.6 - 0.5 * Math.log(random()))),
        cost_usd: (usage.input * 0.25 + usage.output * 2) / 1e6,
      };
    },
    replace() {
      version += 1;
      lost = changedItems(chances, { lost: version % 2 === 0 ? LOST : 0 }, version).lost;
    },
  };
}

function answersTo(item: Item): { right: Said; wrong: Said } | null {
  if (!saidOf.has(item)) {
    const answers = item.expected === null ? null : itemAnswers(item);
    const said = (text = ""): Said => ({ text, grade: grade(item, { text }) });
    saidOf.set(item, answers && { right: said(answers.right[0]), wrong: said(answers.wrong[0]?.[0]) });
  }
  return saidOf.get(item) ?? null;
}
