import { startReceiver } from "@drift/testing/start-receiver";
import { expect, test } from "vitest";
import { z } from "zod";
import { deliver } from "../deliver.ts";

// The limits are those of docs.slack.dev/reference/block-kit and of Discord's "Embed Limits".
const plainText = (most) => z.object({ type: z.literal("plain_text"), text: z.string().min(1).max(most) });
const SLACK_MESSAGE = z.object({
  text: z.string().min(1),
  blocks: z.array(
    z.discriminatedUnion("type", [
      z.object({ type: z.literal("header"), text: plainText(150) }),
      z.object({ type: z.literal("section"), text: plainText(3000) }),
      z.object({
        type: z.literal("context"),
        elements: z.array(z.object({ text: z.string().min(1) })).max(10),
      }),
    ]),
  ),
});
const DISCORD_MESSAGE = z.object({
  allowed_mentions: z.object({ parse: z.tuple([]) }),
  embeds: z.tuple([
    z.object({
      ...{ title: z.string().max(256), description: z.string().max(4096), timestamp: z.iso.datetime() },
      ...{ footer: z.object({ text: z.string().max(2048) }), url: z.url() },
    }),
  ]),
});

const CHATS = {
  slack: { path: "/services/T0/B0/x", message: SLACK_MESSAGE, gap: 1000, unit: () => 1 },
  // Before version 8, which is what an address with no version gets, Retry-After is in milliseconds.
  discord: {
    ...{ path: "/api/webhooks/1/x", message: DISCORD_MESSAGE, gap: 2000 },
    unit: (path) => (path.startsWith("/api/v10/") ? 1 : 1000),
  },
};

const newsOf = (title) => ({
  ...{ id: title, thread: title, type: "change.found", arms: [], at: "2026-02-06T00:00:00.000Z" },
  ...{ title, paragraphs: [title], path: "", details: {} },
});

/** A chat that others have used up for the first 45 seconds, on a clock that only waiting moves. */
async function chat(type, refuses = () => false) {
  const { path, message, gap, unit } = CHATS[type];
  const state = { time: 0, freeAt: 45_000, limited: 0, shown: [] };
  const { url } = await startReceiver((post) => {
    if (state.time < state.freeAt) {
      state.limited++;
      const seconds = Math.ceil((state.freeAt - state.time) / 1000);
      return { status: 429, headers: { "retry-after": String(seconds * unit(post.path)) } };
    }
    if (refuses(post.body) || !message.safeParse(JSON.parse(post.body)).success)
      return { status: 400, body: "invalid_blocks" };
    state.freeAt = state.time + gap;
    state.shown.push(post.body);
  });
  const sleep = async (wait) => {
    state.time += wait;
  };
  const project = { title: "@here's watch", site_url: "https://example.org/" };
  const context = { env: { URL: url + path }, sleep };
  const send = (...titles) => deliver(titles.map(newsOf), { type, url_env: "URL" }, project, context);
  return { state, send };
}

test.each(["slack", "discord"])(
  "%s takes every message, at its own pace, and nobody is pinged",
  async (type) => {
    const { state, send } = await chat(type);
    const { sent, problem } = await send("first", "@everyone <!channel> <@&1> ".repeat(400), "third");
    expect([sent.length, problem, state.limited]).toEqual([3, null, 1]);
    expect(state.shown.map((body) => body.match(/first|everyone|third/)[0])).toEqual([
      "first",
      "everyone",
      "third",
    ]);
    expect(state.shown.join()).not.toMatch(/@(everyone|here|&)|(?<!\\)<[!@]/);
  },
);

test("a message that a chat refuses waits, and holds up no other", async () => {
  const { send } = await chat("slack", (body) => body.includes("first"));
  const { sent, waiting, problem } = await send("first", "second");
  expect([sent[0].title, waiting[0].title]).toEqual(["second", "first"]);
  expect(problem.message).toBe("The server answered 400 (invalid_blocks).");
});

test("a Discord forum, which takes posts only in a thread, says how to name one", async () => {
  const { url } = await startReceiver(({ path }) =>
    path.includes("thread_id=5") ? undefined : { status: 400, body: JSON.stringify({ code: 220001 }) },
  );
  const send = (query) =>
    deliver(
      [newsOf("first")],
      { type: "discord", url_env: "URL" },
      { title: "Watch", site_url: null },
      {
        env: { URL: `${url}/api/webhooks/1/x${query}` },
      },
    );
  expect((await send("")).problem.message).toContain("add ?thread_id=ID");
  expect((await send("?thread_id=5")).sent).toHaveLength(1);
});
