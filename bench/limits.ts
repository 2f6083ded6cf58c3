// The built command on input past each limit, and on ten times the usual input, with its heap capped.
// An argument chooses the cases whose names match it. It exits 1 if a case ends otherwise than it should.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LIMITS } from "@drift/input/limits";
import { CLI } from "@drift/testing/run-drift";

const HEAP_MEGABYTES = 1024;
const USAGE_ON_EXIT = `data:text/javascript,import{writeSync}from"node:fs";process.on("exit",()=>writeSync(3,JSON.stringify(process.resourceUsage())))`;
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

function measure([name, content]: File, wanted: number): { seconds: number; summary: string } {
  const folder = mkdtempSync(join(tmpdir(), "drift-limits-"));
  writeFileSync(join(folder, name), typeof content === "string" ? content : "");
  if (typeof content === "number") truncateSync(join(folder, name), content);
  const command = name.startsWith("answers") ? ["import"] : ["suite", "freeze"];
  const flags = [`--max-old-space-size=${HEAP_MEGABYTES}`, "--import", USAGE_ON_EXIT];
  const { status, output } = spawnSync(process.execPath, [...flags, CLI, ...command, name], {
    cwd: folder,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    encoding: "utf8",
    timeout: 300_000,
  });
  rmSync(folder, { recursive: true });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3] || "{}");
  const seconds = (userCPUTime + systemCPUTime) / 1e6;
  const said = output[2]?.trim().split("\n")[0]?.slice(0, 110) ?? "";
  const right = status === wanted && (wanted === 0 || said.includes("limit"));
  if (!right) process.exitCode = 1;
  return {
    seconds,
    summary: `${right ? "" : `FAILED (exit ${status}) `}${seconds.toFixed(1)} s, ${Math.round(maxRSS / 1000)} MB. ${said}`,
  };
}

const chosen = ([name]: [string, unknown]) => new RegExp(process.argv[2] ?? "").test(name);
for (const [name, make] of Object.entries(PAST_A_LIMIT).filter(chosen)) {
  console.log(`Past the limit of ${name}: ${measure(make(), 2).summary}`);
}
for (const [name, make] of Object.entries(GROWING).filter(chosen)) {
  const [usual, large] = [measure(make(1), 0), measure(make(10), 0)];
  console.log(
    `Ten times ${name}: ${(large.seconds / usual.seconds).toFixed(1)} times the CPU, ${large.summary}`,
  );
}
