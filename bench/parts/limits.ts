// The built command on input past each limit, and on ten times the usual input, with its heap capped.
// $CASES chooses the cases whose names match it. One that ends otherwise than it should is a failure.
import { rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "@drift/input/limits";
import { scratchFolder } from "../scratch-folder.ts";
import { formatCost, show } from "../show-figure.ts";
import { timeDrift } from "../time-drift.ts";

const HEAP_MEGABYTES = 1024;
const OUTCOMES = "run,arm,item,passed\n";
const GRADED = "run,arm,item,expected,scoring,answer\n";

/** A file's name, and its text or its size. Answers are imported, and anything else is frozen as a suite. */
type File = [name: string, content: string | number];

function lines(count: number, line: (n: number) => string): string {
  return Array.from({ length: count }, (_, n) => `${line(n)}\n`).join("");
}

const yamlCases = (count: number) =>
  `scoring: number\ncases:\n${lines(count, (n) => `  - input: What is ${n} plus one?\n    expected: ${n + 1}`)}`;
const csvCases = (count: number) =>
  `input,expected,scoring\n${lines(count, (n) => `${n} plus one?,${n + 1},number`)}`;
const pattern = (text: string): File => [
  "suite.jsonl",
  JSON.stringify({ input: "a", scoring: "regex", expected: text }),
];

const PAST_A_LIMIT: Record<string, () => File> = {
  "file size": () => ["answers.csv", LIMITS.fileBytes + 1],
  "YAML size": () => ["suite.yaml", LIMITS.yamlBytes + 1],
  "YAML values": () => ["suite.yaml", `cases: [${"1,".repeat(9e6)}]`],
  "YAML nesting": () => ["suite.yaml", `cases: ${"[".repeat(1e7)}`],
  "YAML aliases": () => [
    "suite.yaml",
    `a0: &a0 [x]\n${lines(30, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`)}`,
  ],
  "JSON nesting": () => ["answers.jsonl", `{"answer":${"[".repeat(5e7)}`],
  "JSON values": () => ["answers.jsonl", `{"answer":[${"{},".repeat(3e7)}{}]}`],
  "items in a suite": () => ["suite.csv", csvCases(10 * LIMITS.items - 1)],
  "items in an import": () => ["answers.csv", OUTCOMES + lines(10 * LIMITS.items - 1, (n) => `r,a,${n},1`)],
  rows: () => ["answers.csv", OUTCOMES + "r,a,1,1\n".repeat(10 * LIMITS.rows)],
  "empty rows": () => ["answers.csv", OUTCOMES + ",,,\n".repeat(10 * LIMITS.emptyRows)],
  columns: () => ["answers.csv", `${OUTCOMES.trim()}${",x".repeat(1e7)}\n`],
  "answer size": () => ["answers.csv", `${GRADED}r,a,1,1,number,${"1 ".repeat(10 * LIMITS.answerChars)}`],
  "pattern length": () => pattern("a".repeat(1e6)),
  "pattern steps": () => pattern("[a-z]{1000}".repeat(150)),
};

const answer = (n: number) => [
  `run-${n % 2}`,
  "a",
  n >> 3,
  n >> 3,
  "number",
  `It is ${(n >> 3) + Number(n % 7 === 0)}.`,
];
const asJson = (cells: unknown[]) =>
  JSON.stringify(
    Object.fromEntries(
      GRADED.trim()
        .split(",")
        .map((name, at) => [name, cells[at]]),
    ),
  );

/** At a scale of 1 and of 10. */
const GROWING: Record<string, (scale: number) => File> = {
  "2,000 cases in YAML": (scale) => ["suite.yaml", yamlCases(2000 * scale)],
  "5,000 cases in CSV": (scale) => ["suite.csv", csvCases(5000 * scale)],
  "16,800 answers in CSV": (scale) => [
    "answers.csv",
    GRADED + lines(16_800 * scale, (n) => answer(n).join()),
  ],
  "16,800 answers in JSON Lines": (scale) => [
    "answers.jsonl",
    lines(16_800 * scale, (n) => asJson(answer(n))),
  ],
  "24 runs": (scale) => [
    "answers.csv",
    OUTCOMES + lines(2400 * scale, (n) => `r${Math.floor(n / 100)},a,${n % 100},${Number(n % 13 > 0)}`),
  ],
  "an answer of 190,000 characters": (scale) => [
    "answers.csv",
    `${GRADED}r,a,1,1,number,${"1 ".repeat(95_000 * scale)}`,
  ],
  "a backtracking pattern on 190,000 characters": (scale) => [
    "answers.csv",
    `${GRADED}r,a,1,(a+)+$,regex,${"a".repeat(190_000 * scale)}!`,
  ],
};

async function measure([name, content]: File, exit: number) {
  const folder = scratchFolder({ [name]: typeof content === "string" ? content : "" });
  if (typeof content === "number") truncateSync(join(folder, name), content);
  const command = name.startsWith("answers") ? "import" : "suite freeze";
  const env = { NODE_OPTIONS: `--max-old-space-size=${HEAP_MEGABYTES}` };
  const cost = await timeDrift(folder, `${command} ${name}`, { env, exits: [exit] });
  rmSync(folder, { recursive: true });
  return cost;
}

const chosen = ([name]: [string, unknown]) => new RegExp(process.env.CASES ?? "").test(name);
for (const [name, make] of Object.entries(PAST_A_LIMIT).filter(chosen)) {
  const cost = await measure(make(), 2);
  if (!cost.stderr.includes("limit")) throw new Error(`${name}: no limit is named in\n${cost.stderr}`);
  show(`past the limit of ${name}`, formatCost(cost));
}
for (const [name, make] of Object.entries(GROWING).filter(chosen)) {
  const [usual, large] = [await measure(make(1), 0), await measure(make(10), 0)];
  const growth = (large.seconds / usual.seconds).toFixed(1);
  show(`ten times ${name}`, `${formatCost(large)}, ${growth} times the CPU`);
}
