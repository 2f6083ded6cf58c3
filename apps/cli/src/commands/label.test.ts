import { spawn } from "node:child_process";
import { once } from "node:events";
import { LABEL } from "@drift/analysis/labels/label";
import { takeWriterLock } from "@drift/records/writer-lock";
import { JudgedProject } from "@drift/testing/judged-project";
import { CLI, runDrift } from "@drift/testing/run-drift";
import { expect, onTestFinished, test, vi } from "vitest";

const AS_A_TERMINAL =
  "data:text/javascript,process.stdin.isTTY=process.stderr.isTTY=true;process.stdin.setRawMode=()=>{}";

async function labelling() {
  const project = await JudgedProject.start();
  await project.trial();
  const { folder } = project.watched;
  const args = ["--import", AS_A_TERMINAL, CLI, "label", "--labeller", "reader"];
  const child = spawn(process.execPath, args, { cwd: folder, env: {} });
  onTestFinished(() => void child.kill("SIGKILL"));
  let screen = "";
  child.stderr.on("data", (text) => {
    screen += text;
  });
  const shown = (text) => vi.waitFor(() => expect(screen).toMatch(text), 60_000);
  async function press(key, next) {
    screen = "";
    child.stdin.write(key);
    await shown(next);
  }
  await shown(/Answer 1 of[\s\S]*quit/);
  const labels = () => project.watched.read((records) => records.entries(LABEL).map(({ value }) => value));
  return { folder, child, closed: once(child, "close"), press, labels };
}

test("a run can write while a person labels, and the labels wait for it", async () => {
  const { folder, child, closed, press, labels } = await labelling();
  const unlock = takeWriterLock(folder);
  await press("y", /Answer 2 of[\s\S]*quit/);
  await press("b", /Answer 1 of[\s\S]*quit/);
  await press("n", /Answer 2 of[\s\S]*quit/);
  await press("q", /Waiting for another drift/);
  child.stdin.end();
  unlock();
  expect(await closed).toEqual([0, null]);
  expect(labels()).toEqual([false]);
});

test("labels given before a kill are recorded by the next command", async () => {
  const { folder, child, closed, press, labels } = await labelling();
  await press("y", /Answer 2 of/);
  child.kill("SIGKILL");
  await closed;
  expect((await runDrift(folder, ["label", "--export", "sheet.csv"])).stderr).toContain("Wrote 5 answers");
  expect(labels()).toEqual([true]);
});
