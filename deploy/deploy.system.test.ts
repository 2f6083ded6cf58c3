import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expandAll, runSteps } from "@drift/testing/actions-steps";
import { git } from "@drift/testing/gated-repository";
import { CLI, runDrift } from "@drift/testing/run-drift";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { WatchedProject } from "@drift/testing/watched-project";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";

const WORKFLOW = ".github/workflows/drift.yml";

/** A project with its workflow, pushed to a bare repository, and a chat channel on loopback. */
async function publishProject(arms) {
  const messages = [];
  const chat = createServer((request, response) => {
    request.on("data", (body) => messages.push(String(body))).on("end", () => response.end("ok"));
  });
  await new Promise((resolve) => chat.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => chat.close());
  const notify = [{ type: "slack", url_env: "OUR_CHAT", reports: true }];
  const project = await WatchedProject.start({ arms, config: { schedule: { sittings: 1 }, notify } });
  expect(await runDrift(project.folder, ["init", "--github"])).toMatchObject({ code: 0 });
  const origin = tempFolder();
  git(origin, "init", "--bare", "-b", "main");
  git(project.folder, "init", "-b", "main");
  git(project.folder, "add", ".");
  git(project.folder, "commit", "-m", "Start");
  git(project.folder, "push", origin, "main");
  const secrets = { SIM_KEY: project.env.SIM_KEY, OUR_CHAT: `http://127.0.0.1:${chat.address().port}/` };
  const workflow = parse(readFileSync(join(project.folder, WORKFLOW), "utf8"));
  return { project, url: `file://${origin}`, secrets, messages, workflow };
}

/** A package that installs in a moment, and hands over to this checkout's build. */
function thinPackage() {
  return tempFolder({
    "package.json": JSON.stringify({ name: "model-drift", version: "0.0.0", bin: { drift: "drift.sh" } }),
    "drift.sh": `#!/bin/sh\nexec node "${CLI}" "$@"\n`,
    "deploy/push-records.sh": readFileSync(join(import.meta.dirname, "push-records.sh")),
  });
}

async function runJob({ url, secrets, workflow }, job, more = {}) {
  const [folder, HOME] = [tempFolder(), tempFolder()];
  const contexts = {
    github: { ref: "refs/heads/main" },
    vars: { DRIFT_SOURCE: thinPackage() },
    secrets,
    ...more,
  };
  const published = [];
  const [trigger] = git(folder, "ls-remote", url, "main").split("\t");
  const steps = await runSteps(workflow.jobs[job].steps, {
    folder,
    contexts,
    env: {
      ...{
        HOME,
        PATH: `${HOME}/bin:${process.env.PATH}`,
        npm_config_prefix: HOME,
        npm_config_offline: "true",
      },
      GITHUB_SHA: trigger,
      ...expandAll(workflow.env, contexts),
    },
    actions: {
      "actions/checkout": () => git(folder, "clone", "--depth", "1", url, "."),
      "actions/setup-node": () => {},
      "actions/upload-pages-artifact": ({ path }) =>
        published.push(existsSync(join(folder, path, "index.html"))),
      "actions/deploy-pages": () => {},
    },
  });
  const failed = Object.entries(steps).filter(([, { outcome }]) => outcome === "failure");
  return { failed, published, trigger };
}

async function reportAt(url) {
  const clone = tempFolder();
  git(clone, "clone", url, ".");
  expect(await runDrift(clone, ["verify"])).toMatchObject({ code: 0 });
  return JSON.parse((await runDrift(clone, ["report", "--json"])).stdout);
}

test("the workflow passes actionlint, as shipped and as init writes it", async () => {
  const folder = tempFolder();
  expect(await runDrift(folder, ["init", "--github"])).toMatchObject({ code: 0 });
  const files = [join(folder, WORKFLOW), join(import.meta.dirname, "github/drift.yml")];
  expect(execFileSync("actionlint", files).toString()).toBe("");
  writeFiles(folder, { "drift.yaml": "suite: suites/core\narms: [{ id: a, provider: openai, model: m }]" });
  expect(await runDrift(folder, ["init", "--github"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("there already"),
  });
  rmSync(files[0]);
  expect(await runDrift(folder, ["init", "--github"])).toMatchObject({ code: 0 });
});

test("with one arm failing, the workflow commits, publishes and notifies, and nothing twice", async () => {
  const published = await publishProject([{ id: "a" }, { id: "keyless", api_key_env: "UNSET_KEY" }]);
  const first = await runJob(published, "record");
  expect(first).toMatchObject({ failed: [["run", {}]], published: [true] });
  const told = published.messages.length;
  expect(published.messages.join()).toContain("keyless");
  await runJob(published, "record");
  expect(published.messages).toHaveLength(told);
  expect(published.project.simulator.requests()).toBe(50);
  expect((await reportAt(published.url)).arms[0]).toMatchObject({ id: "a", graded: 50 });
});

test("no two deployments have the same trigger, since Pages would ignore the second", async () => {
  const published = await publishProject([{ id: "a" }]);
  const jobs = [];
  for (const event_name of ["schedule", "schedule", "workflow_dispatch", "workflow_dispatch"]) {
    jobs.push(await runJob(published, "record", { github: { ref: "refs/heads/main", event_name } }));
  }
  expect(jobs.map((job) => job.published)).toEqual([[true], [], [true], [true]]);
  expect(new Set(jobs.filter((job) => job.published[0]).map(({ trigger }) => trigger)).size).toBe(3);
});

test("shards that race to push, and one that starts late, make each call once", async () => {
  const published = await publishProject([{ id: "a" }]);
  const shard = (index) =>
    runJob(published, "shard", { matrix: { shard: index }, strategy: { "job-total": 3 } });
  const jobs = [...(await Promise.all([shard(1), shard(2)])), await shard(3)];
  expect(published.project.simulator.requests()).toBe(50);
  jobs.push(await runJob(published, "record"));
  expect(jobs.flatMap(({ failed }) => failed)).toEqual([]);
  expect(published.project.simulator.requests()).toBe(50);
  expect((await reportAt(published.url)).arms).toMatchObject([{ graded: 50, verdict: "baseline" }]);
});

test("the Kubernetes script makes up for a shard that never ran, and sends the news", async () => {
  const { project, url, secrets, messages } = await publishProject([{ id: "a" }]);
  const bin = tempFolder({ drift: `#!/bin/sh\nexec node "${CLI}" "$@"\n` });
  execFileSync("chmod", ["+x", join(bin, "drift")]);
  const run = `sh "${import.meta.dirname}/kubernetes/run-in-clone.sh"`;
  const env = { ...secrets, DRIFT_REPOSITORY: url, PATH: `${bin}:${process.env.PATH}`, TMPDIR: tempFolder() };
  const pod = (more) =>
    runSteps([{ id: "pod", run, env: more }], { folder: bin, env, contexts: {}, actions: {} });
  expect(await pod({ DRIFT_SHARDS: "2", JOB_COMPLETION_INDEX: "0" })).toMatchObject({
    pod: { outcome: "success" },
  });
  expect(project.simulator.requests()).toBeLessThan(50);
  expect(messages).toEqual([]);
  expect(await pod({})).toMatchObject({ pod: { outcome: "success" } });
  expect(project.simulator.requests()).toBe(50);
  expect(messages).toHaveLength(1);
  expect((await reportAt(url)).arms).toMatchObject([{ graded: 50, verdict: "baseline" }]);
});
