import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { expandAll, runSteps } from "@drift/testing/actions-steps";
import { editConfig, gatedRepository, git } from "@drift/testing/gated-repository";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";

const ROOT = resolve(import.meta.dirname, "..");
const ACTION = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));

/** The comments of pull request 7, in pages. Only the token `writer` may write. */
async function startGitHub() {
  const comments = Array.from({ length: 120 }, (_, id) => ({
    id,
    body: "Looks fine",
    user: { type: "User" },
  }));
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://localhost");
    const reply = (status, body) => response.writeHead(status).end(JSON.stringify(body));
    const route = `${request.method} ${pathname.replace("/repos/team/app/issues", "")}`;
    if (route === "GET /7/comments") {
      const size = Math.min(100, searchParams.get("per_page") ?? 30);
      return reply(200, comments.slice(size * (searchParams.get("page") - 1)).slice(0, size));
    }
    if (route === "GET /user" || request.headers.authorization !== "Bearer writer") return reply(403, {});
    const { body } = await json(request);
    if (route === "POST /7/comments")
      return reply(201, { id: comments.push({ id: comments.length, body, user: { type: "Bot" } }) });
    return reply(200, Object.assign(comments[/^PATCH \/comments\/(\d+)$/.exec(route)[1]], { body }));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  onTestFinished(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, comments };
}

/** Commits an edit on a branch, checks out its merge one commit deep as GitHub does, and runs the Action's steps. */
async function pullRequest(project, github, edit, given = {}, token = "writer", from = "main") {
  git(project.folder, "checkout", "-B", "change", from);
  edit(project.folder);
  git(project.folder, "commit", "-am", "Change");
  git(project.folder, "checkout", "-B", "merged", "main");
  git(project.folder, "merge", "--no-ff", "-m", "Merge", "change");
  const folder = tempFolder();
  git(folder, "clone", "--depth", "1", `file://${project.folder}`, ".");
  const event = { pull_request: { number: 7, base: { sha: git(project.folder, "rev-parse", from) } } };
  const runner = tempFolder({ "event.json": JSON.stringify(event), summary: "" });
  const defaults = Object.fromEntries(
    Object.entries(ACTION.inputs).map(([name, input]) => [name, input.default]),
  );
  const inputs = { ...expandAll(defaults, { github: { event, token } }), arm: "triage", ...given };
  const env = {
    ...{ ...project.env, PATH: process.env.PATH, GITHUB_ACTION_PATH: ROOT, GITHUB_WORKSPACE: folder },
    ...{ GITHUB_REF: "refs/pull/7/merge", GITHUB_SHA: git(folder, "rev-parse", "HEAD") },
    ...{ GITHUB_API_URL: github.url, GITHUB_REPOSITORY: "team/app" },
    ...{ GITHUB_EVENT_PATH: join(runner, "event.json"), GITHUB_STEP_SUMMARY: join(runner, "summary") },
  };
  const steps = await runSteps(ACTION.runs.steps, {
    folder,
    env,
    contexts: { inputs, github: { event } },
    actions: { "actions/setup-node": () => {} },
  });
  const { decision } = expandAll({ decision: ACTION.outputs.decision.value }, { steps });
  return { ...steps.gate, decision, summary: readFileSync(env.GITHUB_STEP_SUMMARY, "utf8") };
}

const prompt = (text) => (folder) => writeFiles(folder, { "prompt.md": text });

test("a rewording passes, a silent prompt is blocked, and one comment keeps up", async () => {
  const [project, github] = [await gatedRepository(130), await startGitHub()];
  expect(await pullRequest(project, github, prompt("Do answer: {input}"))).toMatchObject({
    outcome: "success",
    decision: "pass",
    summary: expect.stringContaining("# Gate for triage: pass"),
  });
  const copied = { ...github.comments[120], id: 0, user: { type: "User", login: "reader" } };
  github.comments[0] = { ...copied };

  const silent = await pullRequest(project, github, prompt("Be silent: {input}"));
  expect(silent).toMatchObject({ outcome: "failure", decision: "block" });
  expect(github.comments.slice(120)).toMatchObject([{ body: expect.stringContaining(silent.summary) }]);
  expect(github.comments[0]).toEqual(copied);

  const broken = await pullRequest(project, github, prompt("No place for the item"), { "fail-on": "never" });
  expect(broken).toMatchObject({ outcome: "failure", decision: "inconclusive" });
  expect(github.comments.slice(120)).toMatchObject([
    { body: expect.stringMatching(/not decided.*\{input\}/s) },
  ]);
});

test("a pull request that edits its own margin is judged by the old one", async () => {
  const [project, github] = [await gatedRepository(130), await startGitHub()];
  const result = await pullRequest(project, github, (folder) => {
    prompt("Be careless: {input}")(folder);
    editConfig(folder, (config) => Object.assign(config.gate, { margin_points: 50 }));
  });
  expect(result).toMatchObject({
    outcome: "failure",
    decision: "block",
    summary: expect.stringContaining("once it is merged"),
  });
});

test("what reached the base branch after the pull request was opened is part of the baseline", async () => {
  const [project, github] = [await gatedRepository(10), await startGitHub()];
  writeFiles(project.folder, { "later.md": "Later" });
  git(project.folder, "add", "later.md");
  git(project.folder, "commit", "-m", "Later");
  const { summary } = await pullRequest(project, github, prompt("Do answer: {input}"), {}, "writer", "main~");
  expect(summary).toContain(`commit ${git(project.folder, "rev-parse", "main").slice(0, 12)}`);
});

test("fail-on decides the job, and a token that cannot comment does not", async () => {
  const [project, github] = [await gatedRepository(10), await startGitHub()];
  const reworded = prompt("Do answer: {input}");
  expect(await pullRequest(project, github, reworded)).toMatchObject({
    outcome: "failure",
    decision: "inconclusive",
  });
  expect(await pullRequest(project, github, reworded, { "fail-on": "block" }, "reader")).toMatchObject({
    outcome: "success",
    log: expect.stringMatching(/::warning::The comment was not written.*::warning::.*inconclusive/s),
  });
  expect(
    await pullRequest(project, github, prompt("Be silent: {input}"), { "fail-on": "never" }),
  ).toMatchObject({
    outcome: "success",
    decision: "block",
  });
});

test("the manual's workflow passes actionlint against the Action's own inputs", () => {
  const [, workflow] = /```yaml\n(name: gate.*?)```/s.exec(readFileSync(join(ROOT, "docs/gate.md"), "utf8"));
  const folder = tempFolder({
    ".github/workflows/gate.yml": workflow.replace(/OWNER\/drift@\w+/, "./drift"),
    "drift/action.yml": readFileSync(join(ROOT, "action.yml")),
  });
  git(folder, "init");
  expect(execFileSync("actionlint", { cwd: folder }).toString()).toBe("");
});
