import { name, version } from "../../../../package.json";
import type { Message } from "../message.ts";
import { chatText, ZERO_WIDTH_SPACE } from "./chat-text.ts";
import { httpSender } from "./http-sender.ts";
import type { Sender } from "./sender.ts";

/** An embed's limits, in characters. With the footer they stay under its 6,000 in all. */
const TITLE = 256;
const DESCRIPTION = 4096;

export function discordSender(address: URL): Sender {
  const url = new URL(address);
  // The address that Discord hands out names no version, and so gets one whose Retry-After is in milliseconds.
  url.pathname = url.pathname.replace(/^\/api\/webhooks\//, "/api/v10/webhooks/");
  // Without it, Discord reports no error for a message that it did not save.
  url.searchParams.set("wait", "true");
  return httpSender(url, (message) => ({
    body: JSON.stringify(discordPayload(message)),
    // Discord may block a client that does not name itself in this form.
    headers: { "user-agent": `DiscordBot (${name}, ${version})` },
  }));
}

export function discordPayload({ title, paragraphs, sender, url, at }: Message): object {
  return {
    allowed_mentions: { parse: [] },
    embeds: [
      {
        title: chatText(title, TITLE, escapeMarkdown),
        description: chatText(paragraphs.join("\n\n"), DESCRIPTION, escapeMarkdown),
        footer: { text: chatText(sender, TITLE, String) },
        timestamp: at,
        ...(url && { url }),
      },
    ],
  };
}

function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\*_~`|<>#]|^ *-/gm, (mark) => `\\${mark.trim()}`)
    .replaceAll("](", `]${ZERO_WIDTH_SPACE}(`);
}
