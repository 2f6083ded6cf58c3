import { contentHash } from "@drift/input/content-hash";
import type { Message } from "../message.ts";
import { plain } from "../news/write-news.ts";
import { type Choices, describeChoices } from "../subscribers/choices.ts";
import { REQUEST_HOURS } from "../subscribers/subscriber-list.ts";

const LONGEST_SUBJECT = 200;

/** Mail is plain text alone, so nothing in it can be markup, and it cannot track its reader. */
export interface Mail {
  /** Its Message-ID, which is the same on every attempt. */
  key: string;
  to: string[];
  subject: string;
  text: string;
  unsubscribeUrl: string | null;
}

export function newsMail(message: Message, to: string[], unsubscribeUrl: string | null): Mail {
  const { key, sender, title, paragraphs, url } = message;
  const footer = unsubscribeUrl ? `You subscribed to ${sender}. To unsubscribe:\n${unsubscribeUrl}` : sender;
  return {
    key: contentHash([key, to]).slice(0, 32),
    to,
    subject: subjectOf(`${title} · ${sender}`),
    text: [title, ...paragraphs, ...(url ? [url] : []), `-- \n${footer}`].join("\n\n"),
    unsubscribeUrl,
  };
}

/** It holds nothing that was typed into the form, so a stranger cannot write to anyone through it. */
export function confirmationMail(title: string, to: string, choices: Choices, confirmUrl: string): Mail {
  return {
    key: contentHash(confirmUrl).slice(0, 32),
    to: [to],
    subject: subjectOf(`Confirm your subscription to ${plain(title)}`),
    text: [
      `Someone asked ${plain(title)} to send this address ${plain(describeChoices(choices))}.`,
      `If that was you, confirm within ${REQUEST_HOURS} hours:\n${confirmUrl}`,
      "If it was not, do nothing, and the request will be deleted.",
    ].join("\n\n"),
    unsubscribeUrl: null,
  };
}

/** A mail reader would decode `=?…?=` in a name into whatever it spells. */
function subjectOf(text: string): string {
  const characters = [...text.replaceAll("=?", "= ?")];
  return characters.slice(0, LONGEST_SUBJECT).join("") + (characters.length > LONGEST_SUBJECT ? "…" : "");
}
