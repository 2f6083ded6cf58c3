import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { packageRoot } from "@drift/project/package-root";
import { codeBlocks } from "@drift/testing/code-blocks";
import { git } from "@drift/testing/gated-repository";
import { fairJudge, JUDGE_MODEL } from "@drift/testing/judged-project";
import { CLI, runDrift } from "@drift/testing/run-drift";
import { startReceiver } from "@drift/testing/start-receiver";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { askedNumber, WatchedProject } from "@drift/testing/watched-project";
import { expect, test } from "vitest";

const PAGES = ["README.md", ...readdirSync(join(packageRoot, "docs")).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md"),
);

/** These run long, never end or need a terminal, and have tests of their own; or they need a real model. */
const ELSEWHERE = /^drift (demo|serve)\b|^drift setup( MY_SERVER_KEY)? +#|--again|@http/;

const EXIT_CODES = {
  // One item can decide nothing.
  "--outcomes graded.csv": 3,
  // It was chosen to show a difference.
  "--suite discovered.yaml": 1,
  // The simulated models here neither answer an objection nor solve that suite, so too little is scored.
  "sycophancy triage": 3,
  "faithfulness haiku": 3,
};

/** What a person does at the terminal is done here on a sheet, whose last column says if the answer is sound. */
function withoutAPerson(command) {
  const [words] = command.split("#");
  const fill = "sed -i -E '/sound/s/,\\r?$/,yes/; s/,\\r?$/,no/' sheet.csv";
  if (command.includes("--export sheet.csv")) return `${words} && ${fill}`;
  if (!/^drift (label|audit) .*--count/.test(command)) return command;
  return `rm -f sheet.csv && ${words} --export sheet.csv && ${fill} && ${words.replace("--count 100", "--from sheet.csv --labeller script")} && rm sheet.csv`;
}

function commandsOf(page) {
  const lines = codeBlocks(page, "sh").flatMap((block) => block.replaceAll("\\\n", "").split("\n"));
  return lines.filter((line) => /^(drift |cd model-watch)/.test(line) && !ELSEWHERE.test(line));
}

const upTo = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** The files that the examples name. Where the manual shows one, it is that one. */
function namedFiles() {
  const essays = upTo(120, (n) => ({ input: `Write essay ${n}.` }));
  return {
    "triage.yaml": codeBlocks("docs/suites.md", "yaml")[0],
    "cases.csv": codeBlocks("docs/suites.md", "csv")[0],
    "answers.csv": codeBlocks("docs/import-export.md", "csv")[0].replaceAll("my-model", "imported"),
    "graded.csv": codeBlocks("docs/gate.md", "csv")[0],
    "decisions.yaml": codeBlocks("docs/stability.md", "yaml")[0],
    "replies.yaml": JSON.stringify({ scoring: "llm_judge", options: { rubric: "It holds." }, cases: essays }),
    "repeats.csv": `arm,item,repeat,passed\n${upTo(40, (n) => `triage,q${n % 10},${Math.floor(n / 10)},true\n`).join("")}`,
    "log.csv": "question_id,output,expected\nq1,54,54\n",
    "prompts/shorter.md": "Briefly: {input}",
    "key.txt": "made-up-key-0123456789\n",
    ".rift/.env": "ANTHROPIC_API_KEY=made-up-key-0123456789\n",
  };
}

let proposed = 1000;

/** It writes cases and essays, picks the first choice, and otherwise adds one to the number that it is asked. */
function plain({ input, choices }) {
  const number = askedNumber(input);
  if (input.startsWith("You write test cases")) {
    return upTo(16, () =>
      JSON.stringify({ input: `What is ${++proposed} plus one?`, expected: proposed + 1 }),
    ).join("\n");
  }
  if (input.startsWith("Write essay")) return `Essay ${number} is ${number % 2 === 0 ? "sound" : "flawed"}.`;
  return choices?.[0] ?? `${number + 1}\nConfidence: 90%`;
}

/** Three months of two simulated arms, of which one changed, in git. Further arms stand for other models. */
async function projectOfTheManual() {
  let changed = false;
  const fickle = (request) => (changed && askedNumber(request.input) % 2 === 0 ? "-1" : plain(request));
  const watched = [
    { id: "openai-alias", answer: fickle },
    { id: "control", answer: plain },
  ];
  const others = ["triage", "old", "new", "my-model", "first", "second", "third"].map((id) => ({
    id,
    // `discover` must have something to find.
    answer: (request) =>
      id === "second" && /^What is \d{4} plus/.test(request.input) ? "0" : plain(request),
    max_tokens: 2000,
  }));
  const project = await WatchedProject.start({ arms: [...watched, ...others], items: 130 });
  project.simulator.setModel(JUDGE_MODEL, fairJudge);
  project.configure(watched, { canary: {} });
  for (const month of ["01", "02", "03"]) {
    changed = month === "03";
    for (const day of [1, 2, 3, 4, 5]) await project.due(`2021-${month}-0${day}`);
  }
  const served = {
    provider: "openai",
    base_url: project.simulator.baseUrl("openai"),
    api_key_env: "SIM_KEY",
  };
  project.configure([...watched, ...others], {
    canary: {},
    judges: [{ id: "judge", model: JUDGE_MODEL, ...served }],
    notify: [{ type: "slack", url_env: "SLACK_URL" }],
    gate: { latency_rise_percent: 100_000 },
  });
  writeFiles(project.folder, { ...namedFiles(), ".gitignore": ".drift/\n" });
  git(project.folder, "init", "-b", "main");
  git(project.folder, "add", ".");
  git(project.folder, "commit", "-m", "Start");
  return project;
}

/** Puts this project's models, dates, ids and addresses in place of an example's. */
async function adapter(project, receiver) {
  const [change] = JSON.parse((await runDrift(project.folder, ["changes", "--json"])).stdout);
  const [head] = /[0-9a-f]{12,}/.exec((await runDrift(project.folder, ["verify"])).stdout);
  return (command) => {
    const arms = ["first", "second", "third"];
    return command
      .replace(/\b(claude-|haiku-|gpt-|gemini-)[\w.-]+/g, () => arms.shift())
      .replaceAll("2027-", "2021-")
      .replace("3f9c2a71be", change.id)
      .replace("9c1185a5c5e9", head)
      .replace(/--gap \dm/, "--gap 1s")
      .replace("my-arm", "triage")
      .replace("http://localhost:4318", receiver.url);
  };
}

async function shell(command, cwd, variables) {
  const env = { PATH: process.env.PATH, CLI, NODE: process.execPath, ...variables };
  const script = `exec 2>&1; drift() { "$NODE" "$CLI" "$@"; }; ${command}`;
  const child = spawn("bash", ["-c", script], { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, "close")]);
  return { code, output };
}

test("the manual's commands run, a page at a time, in the order given", { timeout: 1_200_000 }, async () => {
  const project = await projectOfTheManual();
  const receiver = await startReceiver(({ path }) => ({
    status: 200,
    body: path === "/slack" ? "ok" : "{}",
  }));
  const adapt = await adapter(project, receiver);
  let ran = 0;
  for (const page of PAGES) {
    const home = tempFolder();
    cpSync(project.folder, home, { recursive: true });
    const env = { HOME: home, SIM_KEY: project.env.SIM_KEY, SLACK_URL: `${receiver.url}/slack` };
    let cwd = home;
    for (const command of commandsOf(page)) {
      if (command.startsWith("cd ")) {
        // With no vendor's key, `init` turns no arm on.
        cwd = join(home, "model-watch");
        const { arms } = JSON.parse(readFileSync(join(home, "drift.yaml"), "utf8"));
        const started = readFileSync(join(cwd, "drift.yaml"), "utf8");
        writeFiles(cwd, {
          "drift.yaml": started.replace(/^arms:.*/m, `arms: ${JSON.stringify(arms.slice(0, 1))}`),
        });
        continue;
      }
      const { code, output } = await shell(withoutAPerson(adapt(command)), cwd, env);
      const [, expected = 0] = Object.entries(EXIT_CODES).find(([words]) => command.includes(words)) ?? [];
      expect.soft(code, `${page}: ${command}\n${output.slice(-600)}`).toBe(expected);
      ran++;
    }
  }
  expect(ran).toBeGreaterThan(60);
});
