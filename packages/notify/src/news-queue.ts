import { type Channel, channelName, isMailingList } from "@drift/project/notify-section";
import { entryKind } from "@drift/records/entry-kind";
import type { Records } from "@drift/records/records";
import { type News, TOPICS } from "./news.ts";
import { isChosen } from "./subscribers/choices.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
/** How long news is worth sending, and so how long a broken channel has to be mended. */
export const SHELF_LIFE_MS = 30 * DAY_MS;
/** How far back a new channel reaches, for news that no other channel has been through. */
const CATCH_UP_MS = 7 * DAY_MS;

/** Who is owed news is settled once, when it is first seen. So a channel that is added or widened gets nothing old. */
export interface Queued {
  channels: string[];
  news: { id: string; thread: string; to: string[] }[];
}

export const QUEUED = entryKind<Queued>("news_queued");
export const RECEIPT = entryKind<{ news: string; channel: string }>("news_sent");

export interface QueueState {
  /** The line that the record lacks, if there is new news or the channels have changed. */
  line: Queued | null;
  /** What a channel has yet to be sent, oldest first. */
  owed(channel: Channel): News[];
}

/** The queue lives in the record, so it outlasts a restart and goes with every checkout. */
export function readQueue(records: Records, news: News[], channels: Channel[], now: Date): QueueState {
  const lines = records.entries(QUEUED);
  const earlier = lines.flatMap((line) => line.news.map((item) => ({ ...item, at: line.at })));
  const known = lines.at(-1)?.channels ?? [];
  const age = (at: string): number => now.getTime() - Date.parse(at);
  // An arm that is failing or overdue is so now, however long ago it began.
  const newsAge = ({ type, at }: News): number =>
    type === "arm.failed" || type === "arm.overdue" ? 0 : age(at);

  const isFor = (item: News, channel: Channel): boolean => {
    const name = channelName(channel);
    if (item.type === "change.withdrawn") {
      return earlier.some(({ thread, to }) => thread === item.thread && to.includes(name));
    }
    return wants(channel, item) && (known.includes(name) || newsAge(item) < CATCH_UP_MS);
  };
  const seen = new Set(earlier.map(({ id }) => id));
  const added = news
    .filter((item) => !seen.has(item.id) && newsAge(item) < SHELF_LIFE_MS)
    .map((item) => {
      const to = channels.filter((channel) => isFor(item, channel)).map(channelName);
      return { id: item.id, thread: item.thread, to };
    });

  const names = channels.map(channelName);
  const live = [...earlier.filter(({ at }) => age(at) < SHELF_LIFE_MS), ...added];
  const receipts = records.entries(RECEIPT);
  return {
    line: added.length > 0 || names.join() !== known.join() ? { channels: names, news: added } : null,
    owed(channel) {
      const name = channelName(channel);
      const ids = new Set(live.filter(({ to }) => to.includes(name)).map(({ id }) => id));
      for (const receipt of receipts) if (receipt.channel === name) ids.delete(receipt.news);
      return news.filter(({ id }) => ids.has(id));
    },
  };
}

function wants(channel: Channel, news: News): boolean {
  const { arms, reports } = channel;
  // Subscribers choose their own topics. A failure is for those who can mend it: readers hear if it lasts.
  if (isMailingList(channel))
    return news.type !== "arm.failed" && isChosen(news, { topics: [...TOPICS], arms });
  return isChosen(news, { topics: reports ? [...TOPICS] : ["changes"], arms });
}
