import { join } from "node:path";
import { folderBytes } from "../folder-bytes.ts";
import {
  BASE_URL,
  CALLS_AT_ONCE_AN_ARM,
  callsOf,
  MONTHLY,
  makingCalls,
  modelsOf,
  type Shape,
  SMALL,
  simulator,
  sums,
  sumsProject,
} from "../inputs/short-answers.ts";
import { NO_PROMPTFOO, PROMPTFOO_INSTALL, timePromptfoo } from "../peers/promptfoo.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { show, showCost, showTarget } from "../show-figure.ts";
import { timeDrift } from "../time-drift.ts";
import { medians, timeProcess } from "../time-process.ts";

const ROUNDS = 3;

function bareLoop(shape: Shape) {
  const calls = {
    baseURL: BASE_URL,
    models: modelsOf(shape),
    inputs: sums(shape.items).map(({ input }) => input),
    repeats: shape.repeats,
    atOnce: CALLS_AT_ONCE_AN_ARM,
  };
  const cwd = scratchFolder({ "calls.json": JSON.stringify(calls) });
  return timeProcess([process.execPath, join(import.meta.dirname, "../peers/bare-loop.mjs")], { cwd });
}

/** With its cache, table and progress bar off, which is its quickest. */
async function promptfoo(shape: Shape) {
  const config = {
    prompts: ["{{input}}"],
    providers: modelsOf(shape).map((model) => ({
      id: `openai:chat:${model}`,
      config: { apiBaseUrl: BASE_URL, apiKey: "none" },
    })),
    tests: sums(shape.items).map(({ input, expected }) => ({
      vars: { input },
      assert: [{ type: "equals", value: expected }],
    })),
  };
  const cwd = scratchFolder({ "config.json": JSON.stringify(config) });
  const amounts = `--repeat ${shape.repeats} -j ${shape.arms * CALLS_AT_ONCE_AN_ARM}`;
  const cost = await timePromptfoo(
    cwd,
    `eval -c config.json ${amounts} --no-cache --no-table --no-progress-bar`,
  );
  return { ...cost, bytes: folderBytes(join(cwd, ".promptfoo")) };
}

for (const shape of [SMALL, MONTHLY]) {
  const calls = callsOf(shape);
  // The targets are set for the monthly run.
  const ratio =
    shape === MONTHLY
      ? showTarget
      : (label: string, value: number) => show(label, value.toPrecision(3).padStart(6));
  let project = "";
  const { drift, bare } = await medians(ROUNDS, {
    async drift() {
      project = await sumsProject(shape);
      return makingCalls(calls, () => timeDrift(project, "run"));
    },
    bare: () => makingCalls(calls, () => bareLoop(shape)),
  });
  showCost(`${calls} calls: drift`, drift);
  showCost(`${calls} calls: bare loop`, bare);
  ratio("CPU, of the bare loop's", drift.seconds / bare.seconds, 1.5);
  const bytes = folderBytes(join(project, "records")) + folderBytes(join(project, ".drift"));
  ratio("bytes a call, in the record and its index", bytes / calls, 600);
  if (!PROMPTFOO_INSTALL) continue;
  const peer = await makingCalls(calls, () => promptfoo(shape));
  showCost(`${calls} calls: promptfoo, ${Math.round(peer.bytes / calls)} bytes a call`, peer);
  ratio("CPU, of promptfoo's", drift.seconds / peer.seconds, 1 / 6);
  ratio("memory, of promptfoo's", drift.megabytes / peer.megabytes, 1 / 2);
}
if (!PROMPTFOO_INSTALL) show("promptfoo", NO_PROMPTFOO);
await simulator.close();
