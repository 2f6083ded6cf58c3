import { contentHash } from "@drift/input/content-hash";
import { siteUrl } from "@drift/reports/site-paths";
import { plain } from "./news/write-news.ts";
import type { News } from "./news.ts";

export interface Publisher {
  title: string;
  site_url: string | null;
}

/** News as one project sends it. */
export interface Message extends News {
  /** The same on every attempt, so that a receiver can drop a repeat. Two projects' differ. */
  key: string;
  /** The project's title. */
  sender: string;
  /** Null if the site has no address. */
  url: string | null;
}

export function messageOf(news: News, { title, site_url }: Publisher): Message {
  return {
    ...news,
    key: contentHash([news.id, news.at]).slice(0, 32),
    sender: plain(title),
    url: site_url === null ? null : siteUrl(site_url, news.path),
  };
}
