import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { linkIn, smtpError, startSmtp } from "@drift/testing/start-smtp";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, onTestFinished, test } from "vitest";
import { Mailer } from "../mail/mailer.ts";
import { readSmtp } from "../mail/read-smtp.ts";
import { MailQueue } from "./mail-queue.ts";
import { openDatabase } from "./open-database.ts";
import { MIGRATIONS } from "./schema.ts";
import { sendDueMail } from "./send-due-mail.ts";
import { SubscriberList } from "./subscriber-list.ts";

const FILE = ".drift/subscribers.sqlite";
const FIXTURES = join(import.meta.dirname, "fixtures");
const OWNER = { title: "Watch", site_url: "https://example.org/", service_url: "https://example.org/" };
const CHANGES = { topics: ["changes"], arms: null };
const HOUR = 60 * 60 * 1000;
const tokenIn = (mail, page) => linkIn(mail, page).split("=")[1];

async function office({ folder = tempFolder(), smtp = {} } = {}) {
  const clock = { time: Date.parse("2026-02-01T00:00:00Z") };
  const now = () => new Date(clock.time);
  const { url, mails } = await startSmtp(smtp);
  const mailer = new Mailer(readSmtp({ url }, "url"), "drift@example.org");
  const db = openDatabase(folder);
  onTestFinished(() => [mailer.close(), db.$client.close()]);
  const [list, queue] = [new SubscriberList(db, now), new MailQueue(db, now)];
  const send = async () => {
    while ((await sendDueMail(queue, mailer, OWNER)).length > 0);
    return mails.splice(0).sort((a, b) => a.to[0].localeCompare(b.to[0]));
  };
  const join = async (address, choices = CHANGES) => {
    list.request({ address, choices });
    const token = tokenIn((await send())[0], "confirm");
    list.confirm(token);
    return token;
  };
  const post = (id, more = {}) =>
    queue.post({
      ...{ id, thread: id, type: "change.found", arms: ["a"], at: now().toISOString() },
      ...{ title: id, paragraphs: [], path: "", details: {}, ...more },
    });
  return { folder, clock, db, list, queue, send, join, post };
}

const received = (mails) =>
  mails.map(({ to, text }) => `${to[0].split("@")[0]} ${text.split("\n")[0]}`).sort();

test("news goes once to those who chose it and had confirmed by then", async () => {
  const { clock, list, join, post, send } = await office();
  await join("all@example.org");
  await join("b@example.org", { topics: ["changes"], arms: ["b"] });
  await join("reports@example.org", { topics: ["reports"], arms: null });
  list.request({ address: "unconfirmed@example.org", choices: CHANGES });
  await send();
  const at = new Date(clock.time).toISOString();
  clock.time += HOUR;
  await join("late@example.org");
  post("change", { at });
  post("report", { at, type: "run.reported" });
  expect(received(await send())).toEqual(["all change", "reports report"]);
  post("change", { at });
  expect(await send()).toEqual([]);
});

test("a sign-up changes nothing until it is confirmed, lapses, and is limited by mailbox", async () => {
  const { folder, clock, list, join, post, send } = await office();
  await join("reader@example.org");
  for (const tag of ["", "+1", "+2", "+3"]) {
    list.request({ address: `reader${tag}@example.org`, choices: { topics: ["reports"], arms: null } });
  }
  const asked = await send();
  expect(asked).toHaveLength(2);
  clock.time += 49 * HOUR;
  expect(asked.map((mail) => list.confirm(tokenIn(mail, "confirm")))).toEqual([undefined, undefined]);
  list.forgetExpired();
  expect(readFileSync(`${folder}/${FILE}`, "latin1")).not.toContain("reader+1");
  post("first");
  expect(await send()).toHaveLength(1);

  await join("reader@example.org", { topics: ["reports"], arms: null });
  post("second");
  expect([await send(), list.size()]).toEqual([[], 1]);
});

test("unsubscribing drops waiting mail, leaves no trace in the file, and spends the old link", async () => {
  const { folder, list, join, post, send } = await office();
  const confirmed = await join("reader@example.org");
  post("first");
  const [mail] = await send();
  post("second");
  list.unsubscribe(tokenIn(mail, "unsubscribe"));
  expect([await send(), list.confirm(confirmed)]).toEqual([[], undefined]);
  expect(readFileSync(`${folder}/${FILE}`, "latin1")).not.toContain("reader@");
  expect(statSync(`${folder}/${FILE}`).mode & 0o077).toBe(0);
});

test("a refused mail is tried again later and holds up no other, and one to no mailbox is dropped", async () => {
  const refusals = {};
  const onRcptTo = ({ address }, _session, done) => done(refusals[address]);
  const { clock, queue, join, post, send } = await office({ smtp: { onRcptTo } });
  for (const name of ["full", "gone", "fine"]) await join(`${name}@example.org`);
  refusals["full@example.org"] = smtpError(452, "4.2.2 Mailbox full");
  refusals["gone@example.org"] = smtpError(550, "5.1.1 No such user");
  post("change");
  expect([received(await send()), queue.size()]).toEqual([["fine change"], 1]);
  refusals["full@example.org"] = undefined;
  clock.time += HOUR;
  expect([received(await send()), queue.size()]).toEqual([["full change"], 0]);
});

test("a withdrawal takes the place of a claim that has not gone yet, and a confirmation goes first", async () => {
  const { list, queue, join, post, send } = await office();
  await join("reader@example.org");
  post("found", { thread: "change" });
  post("withdrawn", { thread: "change", type: "change.withdrawn" });
  list.request({ address: "waiting@example.org", choices: CHANGES });
  expect(queue.due(1)[0].requests.address).toBe("waiting@example.org");
  expect(received(await send())).toEqual(["reader withdrawn", expect.stringMatching(/^waiting Someone/)]);
});

test("there is a fixture of every version of the database", () => {
  expect(readdirSync(FIXTURES)).toEqual(MIGRATIONS.map((_, step) => `version-${step + 1}.sqlite`));
});

test.each(readdirSync(FIXTURES))(
  "%s opens whole: its subscribers, its sign-up and its waiting mail",
  async (name) => {
    const folder = tempFolder({ [FILE]: readFileSync(join(FIXTURES, name)) });
    const { list, send } = await office({ folder });
    const [asked, ...news] = await send();
    expect(received(news)).toEqual(["every sim-a got worse", "some sim-a got worse"]);
    expect(news.map((mail) => list.findSubscriber(tokenIn(mail, "unsubscribe")).choices)).toEqual([
      CHANGES,
      { topics: ["changes", "reports"], arms: ["sim-a", "modèle"] },
    ]);
    expect(list.confirm(tokenIn(asked, "confirm")).address).toBe("asked@example.org");
    expect(list.size()).toBe(3);
  },
);

test("a damaged database, or a newer drift's, is refused and left as it is", () => {
  const damaged = tempFolder({ [FILE]: "not a database, but someone's only copy" });
  expect(() => openDatabase(damaged)).toThrow(/subscribers\.sqlite: it is damaged/);
  expect(readFileSync(join(damaged, FILE), "utf8")).toContain("only copy");
  const newer = tempFolder();
  openDatabase(newer).$client.exec("pragma user_version = 99").close();
  expect(() => openDatabase(newer)).toThrow(/a newer drift wrote it/);
});
