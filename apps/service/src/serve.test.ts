import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CONNECTIONS } from "@drift/notify/mail/mailer";
import { openDatabase } from "@drift/notify/subscribers/open-database";
import { subscribers } from "@drift/notify/subscribers/schema";
import { runDrift } from "@drift/testing/run-drift";
import { startReceiver } from "@drift/testing/start-receiver";
import { startSmtp } from "@drift/testing/start-smtp";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { rightAnswer, WatchedProject } from "@drift/testing/watched-project";
import { expect, test } from "vitest";
import { serve, until } from "./fixtures/serve.ts";

const SLOW = { timeout: 900_000 };
const ITEMS = 20;
const SCHEDULE = { sittings: 1 };
const LIST = { type: "email", smtp_url_env: "SMTP", from: "drift@example.org" };
const HOOK = { type: "webhook", url_env: "HOOK", secret_env: "SECRET", reports: true };
const SECRET = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;

function addReaders(folder, count) {
  const db = openDatabase(folder);
  const choices = { topics: ["reports"], arms: null };
  const reader = (_, n) => ({ address: `r${n}@example.org`, token: `t${n}`, choices, since: 0 });
  db.insert(subscribers)
    .values(Array.from({ length: count }, reader))
    .run();
  db.$client.close();
}

test("killed during a build, a run and a send, it comes back and loses nothing", SLOW, async () => {
  const [readers, concurrency] = [60, 4];
  let service = null;
  let answered = 0;
  const answer = async (request) => {
    if (++answered === 40) service.child.kill("SIGKILL");
    if (answered >= 40) await sleep(100);
    return rightAnswer(request);
  };
  const config = { schedule: SCHEDULE, notify: [LIST, HOOK] };
  const arms = [{ id: "a", answer, concurrency }];
  const project = await WatchedProject.start({ arms, items: ITEMS, config });
  const { folder } = project;
  addReaders(folder, readers);
  const smtp = await startSmtp({}, () => smtp.mails.length === 30 && service.end("SIGKILL"));
  const hook = await startReceiver();
  const env = { ...project.env, SMTP: smtp.url, HOOK: hook.url, SECRET, TMPDIR: tempFolder() };
  const building = () => readdirSync(join(folder, ".drift")).filter((name) => name.includes("drift-build"));

  service = await serve(folder, env);
  await until(() => expect(building()).toHaveLength(1));
  // Its jobs hold its output open, so the end of that shows that none outlives it.
  await service.end("SIGKILL");
  expect(existsSync(join(folder, ".drift/site/index.html"))).toBe(false);

  service = await serve(folder, env);
  await until(() => expect(service.child.signalCode).toBe("SIGKILL"));
  await service.end("SIGKILL");
  expect(answered).toBeLessThan(ITEMS * 5);

  service = await serve(folder, env);
  expect(await service.text("")).toContain("<form");
  await until(() => expect(service.child.signalCode).toBe("SIGKILL"));
  await service.end("SIGKILL");
  expect(smtp.mails.length).toBeLessThan(readers);

  service = await serve(folder, env);
  await until(async () => expect(await service.text("metrics")).toMatch(/^drift_mails_queued 0$/m));
  expect((await service.end("SIGTERM")).code).toBe(0);
  expect(new Set(smtp.mails.map(({ to }) => to[0])).size).toBe(readers);
  expect(new Set(smtp.mails.map(({ messageId }) => messageId)).size).toBe(readers);
  expect(smtp.mails.length).toBeLessThanOrEqual(readers + CONNECTIONS);
  expect(new Set(hook.posts.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  // The run outlived the service for long enough to store its calls in flight, so none was paid for twice.
  expect(answered).toBe(ITEMS * 5);
  expect((await runDrift(folder, ["verify"], env)).code).toBe(0);
});

test(
  "it measures, publishes and traces, keeps its site when a build fails, and stops cleanly",
  SLOW,
  async () => {
    const project = await WatchedProject.start({ arms: [{ id: "a" }], config: { schedule: SCHEDULE } });
    const { folder } = project;
    const collector = await startReceiver();
    const env = { ...project.env, OTEL_EXPORTER_OTLP_ENDPOINT: collector.url, TMPDIR: tempFolder() };
    const service = await serve(folder, env, "--cron=*/4 * * * * *");
    expect(service.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await runDrift(folder, ["serve", "--port=0"], env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Another drift serve"),
    });

    const spans = () =>
      collector.posts.flatMap(({ body }) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
    await until(() => expect(spans().map(({ name }) => name)).toContain("serve"));
    expect(spans().map(({ name }) => name)).toEqual(expect.arrayContaining(["build", "run", "chat sim-a"]));
    expect(await service.health()).toEqual({ status: "ok", failing: [] });
    const metrics = await service.text("metrics");
    expect(metrics).toContain('drift_arm_state{arm="a",state="resting"} 1');
    expect(metrics).toContain('drift_jobs_total{task="build",outcome="done"} 2');
    const front = await service.text("");
    expect(front).toContain("sim-a");
    expect(front).not.toContain("<form");

    const settings = readFileSync(join(folder, "drift.yaml"), "utf8");
    writeFiles(folder, { "drift.yaml": "arms: [" });
    await until(async () => expect((await service.health()).failing).toContain("project"));
    // A build refuses a folder that holds no receipt of an earlier one.
    const receipt = join(folder, ".drift/site/.drift-site");
    renameSync(receipt, `${receipt}.away`);
    writeFiles(folder, { "drift.yaml": settings.replace("{", '{ "title": "Renamed",') });
    await until(async () =>
      expect(await service.health()).toEqual({ status: "degraded", failing: ["build"] }),
    );
    expect(await service.text("")).toBe(front);

    renameSync(`${receipt}.away`, receipt);
    const scratch = () => readdirSync(env.TMPDIR).flatMap((job) => readdirSync(join(env.TMPDIR, job)));
    await until(() => expect(scratch().join()).toContain("drift-site"));
    expect((await service.end("SIGTERM")).code).toBe(0);
    expect(readdirSync(env.TMPDIR)).toEqual([]);
  },
);

test("a wrong set-up is refused before anything runs", SLOW, async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }], config: { notify: [LIST] } });
  const { url } = await startReceiver();
  const smtp = { SMTP: (await startSmtp()).url };
  for (const [option, env, words] of [
    ["--port=0", {}, "SMTP is not set"],
    ["--cron=hourly", smtp, "--cron must have five fields"],
    [`--port=${new URL(url).port}`, smtp, "something else is using it"],
  ]) {
    const { code, stderr } = await runDrift(project.folder, ["serve", option], env);
    expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
  }
  expect(existsSync(join(project.folder, "records"))).toBe(false);
});
