import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { git } from "@drift/testing/gated-repository";
import { runDrift, startDrift } from "@drift/testing/run-drift";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { askedNumber, rightAnswer, WatchedProject } from "@drift/testing/watched-project";
import { expect, test } from "vitest";

const drift = (project, ...args) => runDrift(project.folder, args, project.env);
const wrongOnSome = (request) => (askedNumber(request.input) % 7 === 0 ? "0" : rightAnswer(request));

async function figures(folder, env) {
  const { arms } = JSON.parse((await runDrift(folder, ["report", "--json"], env)).stdout);
  return arms.map(({ id, calls, graded, accuracy, floor, verdict, cost_usd }) => ({
    id,
    calls,
    graded,
    accuracy,
    floor,
    verdict,
    cost_usd,
  }));
}

test("16,800 calls, killed twice while one call in ten fails, end with a clean run's figures", {
  timeout: 300_000,
}, async () => {
  const concurrency = 32;
  let answered = 0;
  let onAnswer = () => {};
  const answer = (request) => {
    answered += 1;
    onAnswer();
    return wrongOnSome(request);
  };
  const arms = Array.from({ length: 8 }, (_, n) => ({
    id: `arm-${n}`,
    answer,
    concurrency,
    max_attempts: 12,
  }));
  const project = await WatchedProject.start({ arms, items: 420, config: { budget_usd: 5 } });
  const clean = tempFolder();
  cpSync(project.folder, clean, { recursive: true });
  expect((await runDrift(clean, ["run"], project.env)).code).toBe(0);

  answered = 0;
  project.simulator.setFaults({
    rate: 0.1,
    seed: 1,
    kinds: ["server_error", "error_in_200", "html", "half_json", "dropped"],
  });
  for (const killAt of [4000, 11_000]) {
    const { child, finished } = startDrift(project.folder, ["run"], project.env);
    onAnswer = () => answered >= killAt && child.kill("SIGKILL");
    expect((await finished).code).toBeNull();
  }
  onAnswer = () => {};
  expect((await drift(project, "run")).code).toBe(0);
  expect(await figures(project.folder)).toEqual(await figures(clean));
  expect(answered - 16_800).toBeLessThanOrEqual(2 * arms.length * concurrency);
  expect((await drift(project, "verify")).code).toBe(0);
  expect((await drift(project, "replay")).code).toBe(0);
});

test("calls that a kill left unrecorded count against the budget, and a second writer is refused", async () => {
  let arrived = () => {};
  const arms = [
    {
      id: "a",
      concurrency: 2,
      price: { input: 0, output: 1000 },
      answer: () => new Promise(() => arrived()),
    },
  ];
  const project = await WatchedProject.start({ arms, config: { budget_usd: 0.22 } });
  for (const kill of [1, 2]) {
    const { child, finished } = startDrift(project.folder, ["run"], project.env);
    await new Promise((resolve) => {
      arrived = resolve;
    });
    if (kill === 1)
      expect(await drift(project, "run")).toMatchObject({
        code: 3,
        stderr: expect.stringMatching(/another/i),
      });
    child.kill("SIGKILL");
    await finished;
  }
  expect(await drift(project, "run")).toMatchObject({ code: 3, stderr: expect.stringContaining("budget") });
  expect(project.simulator.requests()).toBeLessThanOrEqual(4);
});

test("Ctrl-C stores what is in flight and exits 3, and the same command goes on", async () => {
  let child = null;
  const answer = async (request) => {
    if (project.simulator.requests() === 20) child.kill("SIGINT");
    await new Promise((resolve) => setTimeout(resolve, 30));
    return rightAnswer(request);
  };
  const project = await WatchedProject.start({ arms: [{ id: "a", answer, concurrency: 2 }] });
  const started = startDrift(project.folder, ["run"], project.env);
  child = started.child;
  expect(await started.finished).toMatchObject({
    code: 3,
    stderr: expect.stringContaining("again to go on"),
  });
  expect(await drift(project, "run")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Going on with run"),
  });
  expect(project.simulator.requests()).toBe(50);
});

test("bad input exits 2 before any call, with nothing written", async () => {
  const project = await WatchedProject.start({ arms: [{ id: "a" }] });
  const refused = async (args, message, env = project.env) => {
    expect(await runDrift(project.folder, ["run", ...args], env)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  };
  await refused([], /drift.yaml:\d+: arm "a" needs a key. .*SIM_KEY/, {});
  await refused(["--arm", "b"], /no arm "b". Its arms are: a/);
  await refused(["--sittings", "3"], /must divide the 5 repeats/);
  await refused(["--shard", "0/3"], /counting from 1/);
  const suite = readFileSync(join(project.folder, "sums.yaml"), "utf8");
  writeFiles(project.folder, { "sums.yaml": suite.replace("What is 3 plus", "What is 3 and") });
  await refused([], /edited since it was frozen.*sum-3/s);
  await refused(["--due"], /edited since it was frozen/);
  expect(project.simulator.requests()).toBe(0);
  expect(existsSync(join(project.folder, "records"))).toBe(false);
});

test("doctor finds a missing key, a misspelt model and an end date, prints the bill, and spends nothing", async () => {
  const ending = {
    id: "a",
    provider: "anthropic",
    answer: { answer: rightAnswer, endsAt: new Date("2099-06-30") },
  };
  const project = await WatchedProject.start({ arms: [ending], config: { canary: true } });
  const sound = await drift(project, "doctor");
  expect(sound.code).toBe(0);
  expect(sound.stdout).toMatch(/monthly\s+bill.*retire\s+sim-a\s+on\s+2099-06-30/s);
  project.configure([
    { id: "b", model: "sim-aa" },
    { id: "c", api_key_env: "UNSET" },
  ]);
  const { code, stdout } = await drift(project, "doctor");
  expect(code).toBe(2);
  expect(stdout).toMatch(/nearest\s+names\s+are:\s+sim-a.*UNSET is not set/s);
  expect(project.simulator.requests()).toBe(0);
});

test("three shards in three clones merge without conflict into one machine's report, within one budget", async () => {
  const arms = ["a", "b"].map((id) => ({ id, answer: wrongOnSome }));
  const project = await WatchedProject.start({
    arms,
    items: 30,
    config: { schedule: { sittings: 1 }, budget_usd: 1 },
  });
  const commit = (folder) => [git(folder, "add", "."), git(folder, "commit", "-m", "Record")];
  git(project.folder, "init", "-b", "main");
  commit(project.folder);
  const [whole, ...clones] = [0, 1, 2, 3].map(() => tempFolder());
  for (const folder of [whole, ...clones]) git(folder, "clone", project.folder, ".");
  await runDrift(whole, ["run", "--due"], project.env);
  for (const [index, clone] of clones.entries()) {
    expect((await runDrift(clone, ["run", "--due", "--shard", `${index + 1}/3`], project.env)).code).toBe(0);
    commit(clone);
    git(project.folder, "pull", "--no-rebase", "--no-edit", clone, "main");
  }
  expect((await drift(project, "run", "--due")).code).toBe(0);
  expect(project.simulator.requests()).toBe(2 * 300);
  expect(await figures(project.folder)).toEqual(await figures(whole));
  expect((await drift(project, "verify")).code).toBe(0);
  expect((await drift(project, "replay")).code).toBe(0);
  expect((await drift(project, "status")).stdout).toContain("Nothing is owed");
});
