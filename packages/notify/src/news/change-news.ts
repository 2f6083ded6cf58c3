import type { Change } from "@drift/analysis/change";
import { changeSentences, changeState } from "@drift/reports/sentences/change-sentences";
import { findingTitle } from "@drift/reports/sentences/finding-sentences";
import { changePath } from "@drift/reports/site-paths";
import type { News } from "../news.ts";
import { writeNews } from "./write-news.ts";

const PREFIXES = { found: "", confirmed: "Confirmed: ", restored: "Restored: " };

/** The latest turn in a change's history. More evidence of what is already known is not one. */
export function changeNews(change: Change): News {
  const { id, arm, run, model, role, source, signals, direction, measure, size, onset } = change;
  const turns = change.history.flatMap(({ event, at }, place) =>
    event === "evidence" ? [] : [{ event, at, place }],
  );
  const { event, at, place } = turns.at(-1) ?? { event: "found", at: change.found_at, place: 0 };
  const sentences = changeSentences(change);
  const draft = {
    id: `change-${id}-${place}`,
    thread: `change-${id}`,
    type: `change.${event}` as const,
    arms: [arm],
    at,
    title:
      event === "withdrawn"
        ? `Withdrawn: the change found in ${arm}`
        : PREFIXES[event] + findingTitle(change),
    // A withdrawal comes first and advice last, and either deserves a paragraph.
    paragraphs: change.withdrawn
      ? [sentences.slice(0, 1), ["What had been found:", ...sentences.slice(1)]]
      : [sentences.slice(0, -1), sentences.slice(-1)],
    path: changePath(id),
    details: {
      ...{ change: id, state: changeState(change), arm, model, role, run, source },
      ...{ signals, direction, measure, size, onset },
    },
  };
  return writeNews(draft, change);
}
