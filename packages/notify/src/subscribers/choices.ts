import { inWords } from "@drift/reports/format-list";
import { type News, type Topic, topicOf } from "../news.ts";

const MOST_NAMED = 10;

/** What a subscriber or a channel is sent. */
export interface Choices {
  topics: Topic[];
  /** Null for every arm, those added later too. */
  arms: string[] | null;
}

export function isChosen(news: News, { topics, arms }: Choices): boolean {
  return topics.includes(topicOf(news)) && (arms === null || news.arms.some((arm) => arms.includes(arm)));
}

/** @example "changes and the report of each run, for every model" */
export function describeChoices({ topics, arms }: Choices): string {
  const words = { changes: "changes as they are found", reports: "the report of each run" };
  const what = inWords(topics.map((topic) => words[topic]));
  return `${what}, for ${arms === null ? "every model" : inWords(arms, MOST_NAMED)}`;
}
