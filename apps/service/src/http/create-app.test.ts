import { join } from "node:path";
import { MailQueue } from "@drift/notify/subscribers/mail-queue";
import { openDatabase } from "@drift/notify/subscribers/open-database";
import { SubscriberList } from "@drift/notify/subscribers/subscriber-list";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { getRequestListener } from "@hono/node-server";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../listen.ts";
import { Vitals } from "../vitals.ts";
import { createApp } from "./create-app.ts";

const HOME = "https://example.org/watch/";
const SITE = {
  ".drift/site/index.html": "front",
  ".drift/site/arms/a/index.html": "arm",
  ".drift/site/feed.xml": "<feed/>",
  ".drift/site/.drift-site": "receipt",
};

async function start({ files = SITE, behindProxy = false, takesSignUps = true } = {}) {
  const folder = tempFolder(files);
  const clock = { time: Date.parse("2026-02-01T00:00:00Z") };
  const now = () => new Date(clock.time);
  const db = openDatabase(folder);
  const [list, queue, vitals] = [new SubscriberList(db, now), new MailQueue(db, now), new Vitals()];
  const arms = () => new Set(["a", "<b>&"]);
  const app = createApp({
    ...{ title: "R&D <watch>", home: HOME, serviceUrl: HOME, siteFolder: join(folder, ".drift/site") },
    ...{ signUps: takesSignUps ? { list, arms, behindProxy, now } : null, vitals, log: console.error },
  });
  const { server, url, close } = await listen("127.0.0.1", 0);
  server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  onTestFinished(() => close().then(() => db.$client.close()));
  const ask = async (path, init = {}) => {
    const response = await fetch(url + path, { redirect: "manual", ...init });
    const { date: _, ...headers } = Object.fromEntries(response.headers);
    return { status: response.status, headers, text: await response.text() };
  };
  const post = (path, body, headers) => ask(path, { method: "POST", body, headers });
  const signUp = (fields, headers) => post("subscribe", new URLSearchParams(fields), headers);
  const asked = () => queue.due(2000).map(({ requests }) => requests);
  return { folder, clock, db, list, vitals, ask, post, signUp, asked };
}

test("the site is served with or without its path, and nothing beside it is", async () => {
  const { ask } = await start();
  for (const root of ["", "watch/"]) {
    expect((await ask(root)).text).toBe("front");
    expect((await ask(`${root}arms/a/`)).text).toBe("arm");
    expect(await ask(`${root}arms/a`)).toMatchObject({ status: 301, headers: { location: "./a/" } });
  }
  expect((await ask("watch")).headers.location).toBe("./watch/");
  for (const path of [".drift-site", "subscribers.sqlite", "..%2Fsubscribers.sqlite", "arms/z/", "%", "%00"])
    expect([path, (await ask(path)).status]).toEqual([path, 404]);
  expect((await ask("arms/z/")).text).toContain('href="../../site.css"');
  const { etag } = (await ask("feed.xml")).headers;
  expect((await ask("feed.xml", { headers: { "if-none-match": etag } })).status).toBe(304);
});

test("health says whether there is a site, and what is failing", async () => {
  const { folder, vitals, ask } = await start({ files: {} });
  const health = async () => ask("healthz").then(({ status, text }) => [status, JSON.parse(text).status]);
  expect([await health(), (await ask("")).status]).toEqual([[200, "starting"], 503]);
  vitals.notePart("build", false);
  expect(await health()).toEqual([503, "down"]);
  writeFiles(folder, SITE);
  expect(await health()).toEqual([200, "degraded"]);
  vitals.notePart("build", true);
  expect(await health()).toEqual([200, "ok"]);
  expect((await ask("metrics")).text).toContain('drift_http_requests_total{status="503"} 2');
});

test("a link does nothing until its button is pressed, and one click unsubscribes", async () => {
  const { db, list, ask, post, signUp, asked } = await start();
  await signUp({ email: " Reader@Bücher.example ", topics: "reports", arms: "<b>&" });
  const [{ token, address, choices }] = asked();
  expect([address, choices]).toEqual([
    "reader@xn--bcher-kva.example",
    { topics: ["reports"], arms: ["<b>&"] },
  ]);
  const shown = await ask(`confirm?token=${token}`);
  expect(shown.text).toContain("for &lt;b&gt;&amp;");
  expect(shown.text).not.toMatch(/<b>|<watch>/);
  expect([shown.headers["referrer-policy"], list.size()]).toEqual(["no-referrer", 0]);
  expect((await post("confirm?token=wrong")).status).toBe(404);
  await post(`confirm?token=${token}`);

  const link = `unsubscribe?token=${db.$client.prepare("select token from subscribers").pluck().get()}`;
  await ask(link);
  await post("unsubscribe");
  expect(list.size()).toBe(1);
  const oneClick = new FormData();
  oneClick.set("List-Unsubscribe", "One-Click");
  for (const body of [oneClick, new URLSearchParams(oneClick)])
    expect([(await post(link, body)).status, list.size()]).toEqual([200, 0]);
});

test("the reply is the same for a subscriber, a stranger and a mailbox that has had its fill", async () => {
  const { list, signUp, asked } = await start();
  const first = await signUp({ email: "reader@example.org" });
  list.confirm(asked()[0].token);
  for (const name of ["stranger", "reader", "reader", "reader"])
    expect(await signUp({ email: `${name}@example.org` })).toEqual(first);
  expect([first.status, asked().length]).toEqual([200, 4]);
});

test.each([
  [{ email: "" }, 400],
  [{ email: "a@example.org, b@example.org" }, 400],
  [{ email: "a@example.org\r\nBcc: b@example.org" }, 400],
  [{ email: "a@example.org", arms: "Buy now" }, 400],
  [{ email: "a@example.org", topics: "Buy now" }, 400],
  [{ email: "a@example.org", padding: "x".repeat(20_000) }, 413],
])("bad form %# is refused, and not repeated", async (fields, status) => {
  const { signUp, asked } = await start();
  const reply = await signUp(fields);
  expect([reply.status, asked()]).toEqual([status, []]);
  expect(reply.text).not.toMatch(/a@example|Buy now/);
});

test("a form sent in chunks is read, up to the same limit", async () => {
  const { ask, asked } = await start();
  const send = async (padding) => {
    const body = new Blob([`email=a@example.org&padding=${"x".repeat(padding)}`]).stream();
    return (await ask("subscribe", { method: "POST", body, duplex: "half" })).status;
  };
  expect([await send(10), await send(20_000), asked().length]).toEqual([200, 413, 1]);
});

test("a client gets ten sign-ups an hour, whatever it says its address is", async () => {
  const { clock, signUp, asked } = await start();
  const attempt = (n) => signUp({ email: `r${n}@example.org` }, { "x-forwarded-for": `192.0.2.${n}` });
  for (let n = 0; n < 10; n++) await attempt(n);
  expect(await attempt(10)).toMatchObject({ status: 429, headers: { "retry-after": "3600" } });
  clock.time += 60 * 60 * 1000;
  expect([(await attempt(11)).status, asked().length]).toEqual([200, 11]);
});

test("behind a proxy the client is the last address forwarded, and an IPv6 network is one client", async () => {
  const { signUp } = await start({ behindProxy: true });
  const from = async (n, client) =>
    (await signUp({ email: `r${n}@example.org` }, { "x-forwarded-for": `192.0.2.${n}, ${client}` })).status;
  for (let n = 0; n < 10; n++) await from(n, `2001:db8::${n}`);
  expect([await from(10, "2001:db8:0:0:1::"), await from(11, "2001:db8:0:1::1")]).toEqual([429, 200]);
});

test("all clients together get a thousand sign-ups an hour", async () => {
  const { db, list, signUp } = await start();
  db.transaction(() => {
    for (let n = 0; n < 999; n++) list.request({ address: `r${n}@example.org`, choices: {} });
  });
  const status = async (email) => (await signUp({ email })).status;
  expect([await status("a@example.org"), await status("b@example.org")]).toEqual([200, 429]);
});

test("without a list of subscribers there is no sign-up", async () => {
  const { signUp } = await start({ takesSignUps: false });
  expect((await signUp({ email: "a@example.org" })).status).toBe(404);
});
