import { createHmac } from "node:crypto";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { concludeRuns } from "@drift/analysis/conclude-runs";
import { InputError } from "@drift/input/input-error";
import { loadProject } from "@drift/project/load-project";
import { MARK, RUN, SITTING_END } from "@drift/records/run";
import { withWriter } from "@drift/records/writer";
import { takeWriterLock } from "@drift/records/writer-lock";
import { recordMonth } from "@drift/testing/record-month";
import { startReceiver } from "@drift/testing/start-receiver";
import { smtpError, startSmtp } from "@drift/testing/start-smtp";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { previewNews, sendNews } from "./send-news.ts";
import { tryChannels } from "./try-channels.ts";

const SECRET = Buffer.alloc(32, 7);
const SLACK = "{ type: slack, url_env: SLACK }";
const DISCORD = "{ type: discord, url_env: DISCORD }";
const HOOK = "{ type: webhook, url_env: HOOK, secret_env: SECRET }";
const MAIL = "{ type: email, smtp_url_env: SMTP, from: drift@example.org, to_env: TEAM }";
const on = (day) => new Date(`2026-${day}T12:00:00Z`);

/** A project whose arm `a` got worse, as was found on 6 February. */
async function watch(reply) {
  const folder = tempFolder();
  const { url, posts } = await startReceiver(reply);
  const env = {
    ...{ SLACK: `${url}/slack/T0K3N`, DISCORD: `${url}/discord?thread_id=1`, HOOK: `${url}/hook` },
    ...{ SECRET: `whsec_${SECRET.toString("base64")}`, TEAM: "team@example.org, lead@example.org" },
  };
  await recordMonth(folder, "2026-01", { a: 0, b: 0 }, { now: on("01-06") });
  await recordMonth(folder, "2026-02", { a: 12, b: 0 }, { now: on("02-06") });
  const waits = [];
  const project = (channels, place = folder) => {
    const arms = ["a", "b"].map((id) => `{ id: ${id}, provider: openai, model: sim-${id}, max_tokens: 64 }`);
    const site = "site_url: https://example.org/watch/";
    writeFiles(place, { "drift.yaml": `suite: s\n${site}\narms: [${arms}]\nnotify: [${channels}]` });
    return loadProject(place);
  };
  const context = (day) => ({ env, now: () => on(day), sleep: async (wait) => void waits.push(wait) });
  const notify = (channels, day = "02-07", place = folder) =>
    sendNews(project(channels, place), context(day));
  const to = (path) => posts.filter((post) => post.path.startsWith(path));
  const titles = () => to("/hook").map(({ body }) => JSON.parse(body).data.title.replace("[Simulated] ", ""));
  return { folder, env, posts, waits, project, context, notify, to, titles };
}

function withdraw(folder, day) {
  return withWriter(folder, { now: () => on(day) }, (writer) => {
    writer.note(MARK, { run: "2026-02", reason: "a proxy broke" });
    return concludeRuns(writer, "2026-02");
  });
}

function recordText(folder) {
  const files = readdirSync(join(folder, "records"), { recursive: true, withFileTypes: true });
  return files
    .filter((file) => file.isFile())
    .map(({ parentPath, name }) =>
      (name.endsWith(".gz") ? gunzipSync : String)(readFileSync(join(parentPath, name))),
    )
    .join("\n");
}

test("each channel hears of a change once, also from a fresh checkout, and the record holds no address", async () => {
  const { folder, env, posts, notify, to } = await watch();
  const smtp = await startSmtp();
  env.SMTP = smtp.url;
  const all = [SLACK, DISCORD, HOOK, MAIL];
  expect((await notify(all)).map(({ sent, problem }) => [sent.length, problem])).toEqual(
    all.map(() => [1, null]),
  );
  expect(to("/discord")[0].path).toBe("/discord?thread_id=1&wait=true");
  expect(smtp.mails).toMatchObject([
    { to: ["team@example.org", "lead@example.org"], subject: "[Simulated] a got worse · Model watch" },
  ]);
  for (const text of [...posts.map(({ body }) => body), smtp.mails[0].text]) {
    expect(text).toMatch(/fell by 20\.0 points \(likely.*https:\/\/example\.org\/watch\/changes\//s);
    expect(text).not.toMatch(/What is|sum-\d/);
  }

  const written = recordText(folder);
  expect(written).toContain("slack SLACK");
  expect(written).not.toMatch(/T0K3N|127\.0\.0\.1|example\.org|whsec/);
  const checkout = tempFolder();
  cpSync(join(folder, "records"), join(checkout, "records"), { recursive: true });
  await notify(all, "02-07", checkout);
  // With nothing to send it needs no lock, and so never gets in a run's way.
  const unlock = takeWriterLock(folder);
  await notify(all).finally(unlock);
  expect([posts.length, smtp.mails.length]).toEqual([3, 1]);
  expect(recordText(checkout)).toBe(written);
});

test("a channel that is added or widened gets nothing old, and then gets what is new", async () => {
  const { folder, notify, to, titles } = await watch();
  await notify(["{ type: slack, url_env: SLACK, arms: [b] }"]);
  const wider = [SLACK, HOOK.replace("}", ", reports: true }")];
  await notify(wider);
  expect([to("/slack").length, titles()]).toEqual([0, []]);
  await recordMonth(folder, "2026-03", { a: 12, b: 12 }, { now: on("03-06") });
  await notify(wider, "03-25");
  expect([to("/slack").length, titles()]).toEqual([1, ["Report of run 2026-03", "b got worse"]]);
});

test("a project's first channel is not sent its history", async () => {
  const { notify, posts } = await watch();
  await notify([HOOK], "02-20");
  await notify([HOOK], "02-21");
  expect(posts).toEqual([]);
});

test("a withdrawal goes to those who heard of the change, and to nobody else", async () => {
  const { folder, notify, to, titles } = await watch();
  await notify([HOOK]);
  await withdraw(folder, "02-08");
  await notify([HOOK, SLACK], "02-08");
  expect(titles()).toEqual(["a got worse", "Withdrawn: the change found in a"]);
  expect(to("/slack")).toEqual([]);
});

test("an unconfirmed change says so, and its confirmation is news", async () => {
  const { folder, notify, titles } = await watch();
  await notify([HOOK]);
  for (const [run, day] of [
    ["2026-03", "03-06"],
    ["2026-04", "04-06"],
  ]) {
    await recordMonth(folder, run, { b: 20 }, { now: on(day), sittings: 1 });
    await notify([HOOK], day);
  }
  expect(titles().slice(1)).toEqual(["b differed on that day, for the worse", "Confirmed: b got worse"]);
});

test("a channel that hangs or is not set up holds up no other, and its news waits for it", async () => {
  let hookHeard = () => {};
  const heard = new Promise((resolve) => (hookHeard = resolve));
  let broken = true;
  const { env, notify, project, to } = await watch(async ({ path }) => {
    if (path === "/hook") return void hookHeard();
    await heard;
    return broken ? { status: 404, body: "no_service" } : undefined;
  });
  const { DISCORD: address } = env;
  env.DISCORD = "";
  const all = [SLACK, DISCORD, HOOK];
  const [slack, discord, hook] = await notify(all);
  expect(slack.problem.message).toMatch(/^The server answered 404 \(no_service\)/);
  expect(discord.problem).toBeInstanceOf(InputError);
  expect(hook.sent).toHaveLength(1);
  expect(previewNews(project(all), on("02-08")).map(({ waiting }) => waiting.length)).toEqual([1, 1, 0]);
  expect(previewNews(project(all), on("03-20")).map(({ waiting }) => waiting.length)).toEqual([0, 0, 0]);

  [broken, env.DISCORD] = [false, address];
  await notify(all, "02-20");
  expect(["/slack", "/discord", "/hook"].map((path) => to(path).length)).toEqual([2, 1, 1]);
});

test("a webhook is signed, keeps its id over retries, and waits as long as it is told to", async () => {
  const replies = [
    { status: 429, headers: { "retry-after": "600" } },
    { status: 302, headers: { location: "/elsewhere" } },
    { status: 429, headers: { "retry-after": "7" } },
    { status: 503 },
  ];
  const { notify, posts, waits } = await watch(() => replies.shift());
  for (const day of ["02-07", "02-08"]) expect((await notify([HOOK], day))[0].waiting).toHaveLength(1);
  expect((await notify([HOOK], "02-09"))[0].sent).toHaveLength(1);
  expect(waits).toEqual([7000, 4000]);
  expect(posts.map(({ path }) => path)).toEqual(Array(5).fill("/hook"));
  expect(new Set(posts.map(({ headers }) => headers["webhook-id"])).size).toBe(1);

  const { headers, body } = posts.at(-1);
  const signed = `${headers["webhook-id"]}.${on("02-09").getTime() / 1000}.${body}`;
  expect(headers["webhook-signature"]).toBe(
    `v1,${createHmac("sha256", SECRET).update(signed).digest("base64")}`,
  );
  expect(JSON.parse(body)).toMatchObject({
    type: "change.found",
    timestamp: on("02-06").toISOString(),
    data: { arm: "a", run: "2026-02", state: "confirmed", direction: "worse", simulated: true },
  });
});

test("a failure is told once however often it recurs, without the vendor's words, and so is a retirement", async () => {
  const { folder, notify, posts, titles } = await watch();
  await notify([HOOK]);
  const stop = async (day, cause) => {
    await withWriter(folder, { now: () => on(day) }, (writer) => {
      const stopped = cause && { cause, reason: "a private prompt" };
      const started_at = on(day).toISOString();
      writer.note(SITTING_END, { run: "2026-02", arm: "b", sitting: 5, started_at, stopped });
    });
    await notify([HOOK], day);
  };
  await stop("02-07", null);
  await stop("02-08", "auth");
  await stop("02-09", "auth");
  await stop("02-10", "retired");
  await stop("02-11", "retired");
  expect(titles().slice(1)).toEqual(["b could not be measured", "b has been retired"]);
  expect(posts[1].body).toContain("because the key was refused");
  expect(posts.map(({ body }) => body).join()).not.toContain("private");
});

test("an arm that falls overdue is told once", async () => {
  const { folder, notify, titles } = await watch();
  await withWriter(folder, {}, (writer) => {
    const [{ arms }] = writer.records.runs("monitor");
    const started_at = on("03-01").toISOString();
    writer.note(RUN, {
      run: "2026-03",
      kind: "monitor",
      origin: "schedule",
      started_at,
      simulated: true,
      arms,
    });
  });
  for (const day of ["03-01", "03-09", "03-10", "05-01"]) await notify([HOOK], day);
  expect(titles()).toEqual(["a is overdue", "b is overdue"]);
});

test("a mistyped address among the team's is reported, and the others get the mail once", async () => {
  const { env, notify } = await watch();
  const onRcptTo = ({ address }, _session, done) =>
    done(address.startsWith("lead") ? smtpError(550, "5.1.1 No such user") : undefined);
  const smtp = await startSmtp({ onRcptTo });
  env.SMTP = smtp.url;
  expect((await notify([MAIL]))[0].problem.message).toContain("refused 1 of the 2 addresses");
  await notify([MAIL]);
  expect(smtp.mails.map(({ to }) => to)).toEqual([["team@example.org"]]);
});

test("a test reaches every channel but the subscribers, and records nothing", async () => {
  const { folder, env, project, context, posts } = await watch();
  const smtp = await startSmtp();
  env.SMTP = smtp.url;
  const before = recordText(folder);
  const list = "{ type: email, smtp_url_env: SMTP, from: drift@example.org }";
  const tried = await tryChannels(project([SLACK, DISCORD, HOOK, MAIL, list]), context("02-07"));
  expect(tried.map(({ problem }) => problem)).toEqual(Array(5).fill(null));
  expect([posts.length, smtp.mails.length]).toEqual([3, 1]);
  expect(recordText(folder)).toBe(before);

  Object.assign(env, { SECRET: "hunter2", SLACK: "hooks/T0K3N", TEAM: "Team <t@example.org>" });
  const refused = await tryChannels(project([SLACK, HOOK, MAIL]), context("02-07"));
  expect(refused.map(({ problem }) => problem.message.split(" ")[0])).toEqual(["SLACK", "SECRET", "TEAM"]);
  expect(refused.map(({ problem }) => problem.message).join()).not.toMatch(/hunter2|T0K3N/);
  expect(() => project([SLACK, SLACK])).toThrow(/drift.yaml:4: .*"slack SLACK" twice/);
});
