import type { Records } from "@drift/records/records";
import { feedPath, siteUrl } from "@drift/reports/site-paths";
import { Feed } from "feed";
import { escapeHtml } from "./escape-html.ts";
import { listNews } from "./list-news.ts";
import type { Publisher } from "./message.ts";
import { plain } from "./news/write-news.ts";
import type { News } from "./news.ts";

const MOST_ENTRIES = 100;

/** The Atom and JSON feeds of everything and of each arm, by their paths. The same record gives the same bytes. */
export function* feedFiles(records: Records, publisher: Publisher): Generator<[string, string]> {
  const news = listNews(records).reverse();
  const runs = [...records.runs("monitor"), ...records.runs("canary")];
  for (const arm of [undefined, ...new Set(runs.flatMap(({ arms }) => arms.map(({ id }) => id)))]) {
    const entries = news.filter(({ arms }) => arm === undefined || arms.includes(arm)).slice(0, MOST_ENTRIES);
    // Atom's titles are written as HTML, and JSON Feed's as plain text.
    yield [feedPath("xml", arm), feedOf(entries, publisher, arm, escapeHtml).atom1()];
    yield [feedPath("json", arm), feedOf(entries, publisher, arm, String).json1()];
  }
}

function feedOf(
  entries: News[],
  { title, site_url }: Publisher,
  arm: string | undefined,
  writeTitle: (title: string) => string,
): Feed {
  const atom = siteUrl(site_url, feedPath("xml", arm));
  const feed = new Feed({
    id: atom,
    title: plain(arm === undefined ? title : `${title}: ${arm}`),
    description: "Changes in the models that are watched, and the report of each run.",
    link: new URL(".", atom).href,
    feedLinks: { atom, json: siteUrl(site_url, feedPath("json", arm)) },
    author: { name: plain(title) },
    updated: new Date(entries[0]?.at ?? 0),
    generator: "drift",
  });
  for (const news of entries) {
    feed.addItem({
      // It does not hold the site's address, so a site that moves shows no reader its old news again.
      id: `urn:drift:${news.id}`,
      title: writeTitle(news.title),
      link: siteUrl(site_url, news.path),
      date: new Date(news.at),
      published: new Date(news.at),
      content: news.paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`).join(""),
    });
  }
  return feed;
}
