import type { Prompt } from "@drift/providers/provider";
import type { Item } from "@drift/suite/suite";
import type { ModelReply, ModelRequest } from "./behaviour.ts";
import { chance, pick } from "./chance.ts";
import { countInputTokens } from "./count-tokens.ts";
import { type ItemAnswers, itemAnswers } from "./world/item-answers.ts";
import { itemChances, lean, shuffled } from "./world/item-chances.ts";
import { openAnswer } from "./world/open-answer.ts";
import { type ChangedItems, changedItems, type PlantedChange, ROUTED_CALLS } from "./world/planted-change.ts";

export interface SimulatedModelOptions {
  items: readonly Item[];
  /** Prompts that only show who is speaking. They get a word, as does any prompt that is not in `items`. */
  openPrompts?: readonly Prompt[];
  /** Models with one seed find the same items hard. Their noise differs by the name they are called by. */
  seed: number;
  /** The expected share of items whose five answers, in five sittings, disagree. */
  floor: number;
  /** The share of items that are always wrong. By default 3.5%. */
  alwaysWrong?: number;
  servedModel?: string;
}

/** A behaviour, with controls. */
export interface SimulatedModel {
  (request: ModelRequest): ModelReply;
  /** Begins a sitting, in which wavering items lean anew. On a bad day, `badDay` of all answers are wrong. */
  setDay(day: string | number, options?: { badDay?: number }): void;
  /** Replaces any earlier change, from the next call on. Returns the ids of the items that it reaches. */
  plant(change: PlantedChange): ChangedItems;
}

const ITEMS_THAT_VARY_WORDING = 0.3;
/** How often an item that is answered wrongly gets its usual mistake. */
const USUAL_MISTAKE = 0.8;

/** A uniform number for one purpose within one call. */
type Draw = (purpose: string) => number;

/** A model that answers a real suite with a known noise floor, and in which known changes can be planted. */
export function simulatedModel(options: SimulatedModelOptions): SimulatedModel {
  const { items, seed } = options;
  const known = items.map((item) => ({ item, answers: itemAnswers(item) }));
  const find = itemFinder(known);
  const checkable = known.flatMap(({ item, answers }) => (answers ? [item.id] : []));
  const chances = itemChances(checkable, seed, options.floor, options.alwaysWrong);
  const unchecked = known.flatMap(({ item, answers }) => (answers ? [] : [item]));
  const open = [...unchecked, ...(options.openPrompts ?? [])].map(({ input }) => input);
  const openOrder = shuffled(open, seed, "open");

  let today = { day: 0 as string | number, badDay: 0 };
  let change: PlantedChange = {};
  let reached = changedItems(chances, change, seed);

  function isRight(id: string, model: string, draw: Draw): boolean {
    if (draw("bad day") < today.badDay || reached.lost.has(id)) return false;
    if (reached.routed.has(id)) return draw("routed") >= ROUTED_CALLS;
    return reached.gained.has(id) || draw("right") < lean(chances.get(id) ?? 1, seed, model, today.day, id);
  }

  function answerItem(id: string, { right, wrong }: ItemAnswers, model: string, draw: Draw): string {
    const mistake = draw("slip") < USUAL_MISTAKE ? id : draw("mistake");
    const [usual = "", second, third, reworded] = isRight(id, model, draw)
      ? right
      : pick(wrong, seed, mistake);
    if (draw("reworded") < (change.reworded ?? 0)) return reworded ?? usual;
    const varies = chance(seed, "wording", id) < ITEMS_THAT_VARY_WORDING;
    return (varies ? pick([usual, second, third], draw("wording")) : usual) ?? usual;
  }

  function answerOpenly(input: string, draw: Draw): string {
    const { openSwapped = 0, reach = 1 } = change;
    const place = openOrder.indexOf(input);
    const position = place < 0 ? chance(seed, "open", input) : (place + 0.5) / openOrder.length;
    return openAnswer(input, seed, position < openSwapped && draw("reach") < reach, draw("word"));
  }

  function answer(request: ModelRequest): ModelReply {
    const { item, answers } = find(request) ?? {};
    const input = item?.input ?? request.input;
    const call = chance(seed, request.model, today.day, request.asked, item?.id ?? input);
    const draw: Draw = (purpose) => chance(call, purpose);
    return {
      text: item && answers ? answerItem(item.id, answers, request.model, draw) : answerOpenly(input, draw),
      servedModel: change.servedModel ?? options.servedModel,
      inputTokens: Math.ceil(countInputTokens(request) * (change.tokenizer ?? 1)),
    };
  }

  return Object.assign(answer, {
    setDay(day: string | number, { badDay = 0 } = {}) {
      today = { day, badDay };
    },
    plant(planted: PlantedChange) {
      reached = changedItems(chances, planted, seed);
      change = planted;
      return reached;
    },
  });
}

/** An arm's prompt template wraps the input, so failing an exact match, the longest input inside it counts. */
function itemFinder<T extends { item: Item }>(known: T[]): (request: ModelRequest) => T | undefined {
  const keyOf = (turns: Prompt["history"] = [], input: string) =>
    [...turns.map(({ text }) => text), input].join("\u0000");
  const byPrompt = new Map<string, T | undefined>(
    known.map((each) => [keyOf(each.item.history, each.item.input), each]),
  );
  const longestFirst = known.toSorted((a, b) => b.item.input.length - a.item.input.length);
  return ({ turns, input }) => {
    const key = keyOf(turns, input);
    if (!byPrompt.has(key))
      byPrompt.set(
        key,
        longestFirst.find(({ item }) => input.includes(item.input)),
      );
    return byPrompt.get(key);
  };
}
