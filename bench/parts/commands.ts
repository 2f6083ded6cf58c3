// Every command once on each of two projects, in an order in which each finds what it needs.
// One that ends with an error is a failure, and so is a command that has no line here.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeCsv } from "@drift/input/write-csv";
import type { ModelRequest } from "@drift/simulator/behaviour";
import type { Command } from "commander";
import { parse } from "csv-parse/sync";
import { stringify } from "yaml";
import { createProgram } from "../../apps/cli/src/program.ts";
import {
  answerSum,
  BASE_URL,
  callsOf,
  MONTHLY,
  PRICE,
  type Shape,
  SMALL,
  simulator,
  sums,
  sumsProject,
} from "../inputs/short-answers.ts";
import { formatCost, show } from "../show-figure.ts";
import { timeDrift } from "../time-drift.ts";

const JUDGE = "sim-judge-2027-01-01";
/** `subscribers` times the service. */
const TIMED_ELSEWHERE = ["serve"];
/** A finding, or too little to judge, is as much work as a pass. */
const EXITS = [0, 1, 3];

/** What follows `drift`, where `@` stands for the simulator, and what to do in the project first. */
type Step = string | [line: string, before: (folder: string, shape: Shape) => void];

const STEPS: Step[] = [
  "init another",
  "setup --list",
  "suite show",
  "suite freeze",
  "doctor",
  "run --run first",
  "run --run second",
  ["run --run third", () => simulator.setModel("sim-2", worse)],
  "status",
  "report",
  "changes",
  "explain",
  "power",
  "verify",
  "replay",
  "regrade",
  "export",
  "traces --out traces.json",
  "notify --dry-run",
  "site build",
  "diff second third --arm sim-2",
  "refusal second third --arm sim-2",
  ["audit --export audit.csv", () => simulator.setModel("sim-2", answerSum)],
  "mark --run third --reason timing",
  "run --due",
  "canary",
  "compare sim-1 sim-2",
  "matrix sim-1 sim-2",
  "calibration sim-1 sim-2",
  "sycophancy sim-1 sim-2",
  "faithfulness sim-1 sim-2",
  "redteam sim-1 --per-template 1",
  "stability sim-decider@ --input Decide --actions approve,reject",
  "discover sim-1 sim-2 --proposer sim-proposer@ --rounds 3",
  "gate aa --arm sim-1",
  ["gate --outcomes outcomes.csv", writeOutcomes],
  "gate log",
  "gate cards",
  "gate costs",
  "import outcomes.csv --set run=imported",
  ["compare sim-1 sim-writer@ --suite judged.yaml", writeJudgedSuite],
  "label --suite judged.yaml --export sheet.csv",
  ["label --suite judged.yaml --from sheet.csv --labeller simulated", fillSheet],
  "judge license --suite judged.yaml",
  "judge show",
  [
    "judge accept --suite judged.yaml --reason timing",
    (folder, shape) => writeJudgedSuite(folder, shape, "It is even."),
  ],
  "demo",
];

const isEven = (input: string): boolean => /Essay \d*[02468]\b/.test(input);
let proposed = 0;

function worse(request: ModelRequest): string {
  return /[0-3] plus/.test(request.input) ? "0" : answerSum(request);
}

function propose(request: ModelRequest): string {
  if (request.input.startsWith("What is")) return answerSum(request);
  const cases = sums(16).map(() => ({ input: `What is ${++proposed} plus 1?`, expected: proposed + 1 }));
  return JSON.stringify(cases);
}

function writeOutcomes(folder: string, { items }: Shape): void {
  const rows = sums(items).flatMap(({ id, expected }) =>
    ["baseline", "candidate"].map((arm, side) => [arm, id, String(Number(expected) % (11 + side) > 0)]),
  );
  writeFileSync(join(folder, "outcomes.csv"), writeCsv([["arm", "item", "passed"], ...rows]));
}

function writeJudgedSuite(folder: string, { items }: Shape, rubric = "It argues well."): void {
  const cases = Array.from({ length: items }, (_, place) => ({ input: `Essay ${place}` }));
  writeFileSync(join(folder, "judged.yaml"), stringify({ scoring: "llm_judge", options: { rubric }, cases }));
}

function fillSheet(folder: string): void {
  const sheet = join(folder, "sheet.csv");
  const rows = parse<{ id: string; answer: string }>(readFileSync(sheet), { columns: true, bom: true });
  writeFileSync(sheet, writeCsv([["id", "passed"], ...rows.map((row) => [row.id, `${isEven(row.answer)}`])]));
}

function commandNames(parent: Command): string[] {
  return parent.commands.flatMap((command) => {
    const inner = commandNames(command).map((name) => `${command.name()} ${name}`);
    return inner.length > 0 ? inner : command.name();
  });
}

simulator.setModel(JUDGE, ({ input }) => JSON.stringify({ score: Number(isEven(input)) }));
simulator.setModel("sim-proposer", propose);
simulator.setModel("sim-writer", ({ input }) => input);
simulator.setModel("sim-decider", ({ asked, choices, choiceField }) =>
  JSON.stringify({ [choiceField ?? "action"]: choices?.[Number(asked % 7 === 0)] }),
);

const judges = [{ id: "judge", model: JUDGE, provider: "openai", base_url: BASE_URL, price: PRICE }];
const projects = [];
for (const shape of [SMALL, MONTHLY]) projects.push({ shape, folder: await sumsProject(shape, { judges }) });
show("", projects.map(({ shape }) => `${callsOf(shape)} calls a run`.padStart(17)).join(" "));
const steps = STEPS.map((step) => (typeof step === "string" ? ([step] as const) : step));
for (const [line, before] of steps) {
  const costs: string[] = [];
  for (const { shape, folder } of line === "demo" ? projects.slice(0, 1) : projects) {
    before?.(folder, shape);
    const cost = await timeDrift(folder, line.replaceAll("@", `@${BASE_URL}`), { exits: EXITS });
    if (cost.stderr.includes("a fault in drift")) throw new Error(`${line} failed.\n${cost.stderr}`);
    costs.push(formatCost(cost));
  }
  show(line.slice(0, 55), costs.join("  "));
}
await simulator.close();

const timed = [...steps.map(([line]) => line), ...TIMED_ELSEWHERE];
const untimed = commandNames(createProgram()).filter((name) => !timed.some((line) => line.startsWith(name)));
if (untimed.length > 0) throw new Error(`Add a step for: ${untimed.join(", ")}.`);
