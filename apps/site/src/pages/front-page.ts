import { heading } from "@drift/reports/block";
import { counted } from "@drift/reports/format-number";
import { feedPath, siteUrl } from "@drift/reports/site-paths";
import type { Page, Part } from "../page.ts";
import { panelVerdict } from "../panel-verdict.ts";
import { armRows } from "../parts/arm-rows.ts";
import { changeCards } from "../parts/change-cards.ts";
import { runTimes } from "../parts/run-times.ts";
import { TOP } from "../paths.ts";
import type { Site } from "../read-site.ts";

/** A change leaves the front page when this many runs have followed it, or this many newer changes. */
const RECENT_RUNS = 12;
const MOST_CHANGES = 3;

export function frontPage(site: Site): Page {
  const arms = site.arms.filter(({ current }) => current);
  const { headline, rest } = panelVerdict(site);
  return {
    path: "",
    title: site.title,
    headline,
    lead: rest.join(" "),
    notes: site.notes,
    staleAfter: site.staleAfter,
    parts: [
      { kind: "figures", figures: runTimes(site) },
      subscribePart(site),
      ...recentChanges(site),
      ...(arms.length > 0 ? [heading("Models"), armRows(arms)] : []),
      {
        kind: "links",
        links: [
          {
            text: "How to read this",
            path: TOP.method.path,
            note: "Each model is asked the same questions again and again, and only a change beyond its own noise counts. Brackets hold 95% intervals.",
          },
        ],
      },
    ],
  };
}

export function subscribePart({ subscribeUrl, arms }: Site): Part {
  const feeds = [
    { text: "Atom feed", path: feedPath("xml") },
    { text: "JSON feed", path: feedPath("json") },
  ];
  const ids = arms.filter(({ current }) => current).map(({ id }) => id);
  const form = subscribeUrl === null ? null : { action: siteUrl(subscribeUrl, "subscribe"), arms: ids };
  return { kind: "subscribe", subscription: { feeds, form } };
}

function recentChanges({ arms, changes, runs }: Site): Part[] {
  const current = new Set(arms.filter((arm) => arm.current).map(({ id }) => id));
  const recent = runs.slice(-RECENT_RUNS);
  const since = runs.length > RECENT_RUNS ? (recent[0]?.started_at ?? "") : "";
  const standing = changes.filter(
    ({ arm, withdrawn, source, run }) =>
      current.has(arm) &&
      !withdrawn &&
      (source === "canary" ? run >= since : recent.some((each) => each.run === run)),
  );
  const news = new Set(arms.map(({ change }) => change));
  const shown = standing.filter(
    (change, place) => news.has(change) || place >= standing.length - MOST_CHANGES,
  );
  if (shown.length === 0) return [];
  const links = [{ text: `All ${counted(changes.length, "change")}`, path: TOP.changes.path }];
  return [
    heading("Recent changes"),
    changeCards(shown),
    ...(changes.length > shown.length ? [{ kind: "links", links } as const] : []),
  ];
}
