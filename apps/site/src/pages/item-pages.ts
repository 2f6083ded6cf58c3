import { heading, right, sentence } from "@drift/reports/block";
import { shorten } from "@drift/reports/explain-report";
import { count, counted, UNKNOWN } from "@drift/reports/format-number";
import { findingTitle } from "@drift/reports/sentences/finding-sentences";
import type { Page, Part } from "../page.ts";
import { answerSet, beforeAndAfter, questionParts, tally } from "../parts/answer-parts.ts";
import { linkedTable } from "../parts/linked-table.ts";
import { changeLink, TOP } from "../paths.ts";
import type { ItemAnswers, Published } from "../read-items.ts";
import type { Site } from "../read-site.ts";
import { changeStanding } from "../states.ts";

const LONGEST_PROMPT = 6_000;
const LONGEST_EXCERPT = 110;
/** An item's page shows its newest changes. Each older one has a page of its own. */
const MOST_CHANGES = 6;
const MOST_HARD_ITEMS = 8;

export function itemsPage({ notes, runs }: Site, { items, itemCount }: Published): Page {
  const blocks = [...new Set(items.map(({ item }) => item.block))];
  const moved = items.filter(({ changes }) => changes.some(({ change }) => !change.withdrawn));
  const byBlock = blocks.map((block) =>
    folded(
      block ?? "No block",
      items.filter(({ item }) => item.block === block),
    ),
  );
  const hardest = items
    .filter((item) => wrongAnswers(item) > 0)
    .sort((a, b) => wrongAnswers(b) - wrongAnswers(a))
    .slice(0, MOST_HARD_ITEMS);
  const none =
    runs.length === 0
      ? "No item has been asked yet."
      : "The prompts and answers of this record are not published.";
  return {
    path: TOP.items.path,
    title: "Items",
    lead:
      itemCount === 0
        ? none
        : `The ${counted(itemCount, "published item")}, with each model's latest answers. Held-out items are never shown.`,
    notes,
    parts: [
      sentence(
        itemCount > items.length
          ? `${count(items.length)} are listed, with preference for those behind a change or a wrong answer. The downloads on the data page hold them all.`
          : null,
      ),
      ...(hardest.length > 0 ? [heading("Most often wrong"), itemTable("Most often wrong", hardest)] : []),
      ...(moved.length > 0 ? [heading("Behind a change"), folded("Items that moved", moved)] : []),
      ...(items.length > 0 ? [heading("Every item")] : []),
      ...(blocks.length > 1 ? byBlock : [itemTable("Every item", items)]),
    ],
  };
}

export function itemPage({ notes }: Site, { item, path, latest, changes }: ItemAnswers): Page {
  const runs = new Set(latest.map(({ run }) => run));
  return {
    path,
    title: `Item ${item.id}`,
    parent: TOP.items,
    lead: [item.block && `In the block "${item.block}".`, item.scoring && `Graded by ${item.scoring}.`]
      .filter(Boolean)
      .join(" "),
    notes,
    parts: [
      ...questionParts(item.input ?? null, item.expected ?? null, LONGEST_PROMPT),
      ...(changes.length > 0 ? [heading("Around changes")] : []),
      ...changes
        .slice(-MOST_CHANGES)
        .reverse()
        .flatMap(({ change, items }): Part[] => [
          {
            kind: "links",
            links: [
              {
                ...changeLink(change.id, findingTitle(change)),
                note: `${change.run}. ${changeStanding(change).words}.`,
              },
            ],
          },
          ...items.map(beforeAndAfter),
        ]),
      heading(runs.size === 1 ? `Answers in run ${[...runs].join()}` : "Latest answers"),
      {
        kind: "answers",
        sets: latest.map(({ arm, run, answers }) =>
          answerSet(runs.size === 1 ? arm : `${arm}, run ${run}`, answers),
        ),
      },
    ],
  };
}

function wrongAnswers({ latest }: ItemAnswers): number {
  const { right, graded } = tally(latest.flatMap(({ answers }) => answers));
  return graded - right;
}

function folded(name: string, items: ItemAnswers[]): Part {
  return { kind: "folded", summary: `${name} (${count(items.length)})`, parts: [itemTable(name, items)] };
}

function itemTable(title: string, items: ItemAnswers[]): Part {
  return linkedTable(title, items, [
    ["Item", ({ item, path }) => ({ text: shorten(item.id, 40), path })],
    [
      right("Right, all models"),
      ({ latest }) => {
        const { right, graded } = tally(latest.flatMap(({ answers }) => answers));
        return graded === 0 ? UNKNOWN : `${count(right)} of ${count(graded)}`;
      },
    ],
    ["Asks", ({ item }) => (item.input === undefined ? UNKNOWN : shorten(item.input, LONGEST_EXCERPT))],
  ]);
}
