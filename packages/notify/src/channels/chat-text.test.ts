import * as fc from "fast-check";
import { expect, test } from "vitest";
import { discordPayload } from "./discord.ts";
import { slackPayload } from "./slack.ts";

const message = (text) => ({
  ...{ title: text, paragraphs: [text], sender: text },
  ...{ url: "https://example.org/", at: "2026-02-06T00:00:00Z" },
});

test("mentions, links and markup stay text", () => {
  const text = "@everyone <!channel> <@1> [x](https://example.org) **b** `c` &";
  const slack = slackPayload(message(text));
  expect(slack.blocks[1].text).toEqual({
    type: "plain_text",
    emoji: false,
    text: "@\u200Beveryone &lt;!channel&gt; &lt;@\u200B1&gt; [x](https://example.org) **b** `c` &amp;",
  });
  expect(JSON.stringify(slack)).not.toMatch(/@everyone|<[!@]/);
  const discord = discordPayload(message(text));
  expect(discord.allowed_mentions).toEqual({ parse: [] });
  expect(discord.embeds[0].description).toBe(
    "@\u200Beveryone \\<!channel\\> \\<@\u200B1\\> [x]\u200B(https://example.org) \\*\\*b\\*\\* \\`c\\` &",
  );
});

test("text of any length keeps to the limits, and no escape or character is cut in two", async () => {
  const piece = fc.string({ unit: fc.constantFrom("&", "<", "@", "*", "😀", "a", "]("), minLength: 1 });
  const whole = (text, limit) => text.length > 0 && text.length <= limit && text.isWellFormed();
  await fc.assert(
    fc.property(piece, fc.integer({ min: 1, max: 1500 }), (text, times) => {
      const [header, section] = slackPayload(message(text.repeat(times))).blocks;
      expect(whole(header.text.text, 150) && whole(section.text.text, 3000)).toBe(true);
      expect(header.text.text + section.text.text).not.toMatch(/&(?!amp;|lt;)/);
      const [{ title, description, footer }] = discordPayload(message(text.repeat(times))).embeds;
      expect(whole(title, 256) && whole(description, 4096)).toBe(true);
      expect((title + description + footer.text).length).toBeLessThanOrEqual(6000);
      expect(description).not.toMatch(/\\…$/);
    }),
    { seed: 1, numRuns: 40 },
  );
});
