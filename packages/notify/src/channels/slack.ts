import { escapeHtml } from "../escape-html.ts";
import type { Message } from "../message.ts";
import { chatText } from "./chat-text.ts";
import { httpSender } from "./http-sender.ts";
import type { Sender } from "./sender.ts";

/** Block Kit's limits, in characters: docs.slack.dev/reference/block-kit. */
const HEADER = 150;
const TEXT = 3000;

export function slackSender(url: URL): Sender {
  return httpSender(url, (message) => ({ body: JSON.stringify(slackPayload(message)) }));
}

/** Slack has no escape for `*`, `_` or a backtick, so all but the link is `plain_text`. */
export function slackPayload({ title, paragraphs, sender, url }: Message): object {
  const link = url && { type: "mrkdwn", verbatim: true, text: `<${escapeHtml(url)}|See the evidence>` };
  return {
    // Only notifications show this.
    text: chatText(title, HEADER, escapeHtml),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      { type: "header", text: plainText(title, HEADER) },
      { type: "section", text: plainText(paragraphs.join("\n\n"), TEXT) },
      { type: "context", elements: [plainText(sender, HEADER), ...(link ? [link] : [])] },
    ],
  };
}

function plainText(text: string, limit: number): object {
  return { type: "plain_text", emoji: false, text: chatText(text, limit, escapeHtml) };
}
