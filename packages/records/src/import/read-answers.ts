import { type Scoring, TEXT_SCORINGS } from "@drift/graders/grading";
import { InputError } from "@drift/input/input-error";
import { LIMITS } from "@drift/input/limits";
import { nearestName } from "@drift/input/nearest-name";
import { quote } from "@drift/input/quote";
import type { Table } from "@drift/input/read-table";
import type { ArmRun } from "../arm-run.ts";
import { buildArmRun } from "../build-arm-run.ts";
import { type Call, IMPORTED_GRADER } from "../call.ts";
import { orderRuns } from "../order-runs.ts";
import { ROLES, type Role, type Run } from "../run.ts";
import type { StoredSuite } from "../stored-suite.ts";
import { AnswerCells } from "./answer-cells.ts";
import { answerTable, type ImportColumn, isExport, type TableChoices } from "./answer-table.ts";
import { type AskedRow, suiteMaker } from "./imported-suites.ts";
import { numberCalls, type RowCall } from "./number-calls.ts";
import { readCall } from "./read-call.ts";
import { questionReader } from "./read-question.ts";
import { canaryRun, runId } from "./run-id.ts";

export interface AnswerOptions extends TableChoices {
  /** For rows that name no scoring. Of several, the first that suits the row's `expected` is used. */
  scoring?: string[] | undefined;
  canary?: boolean | undefined;
  publish?: boolean | undefined;
  /** The run of rows that name none. Without it, every row must. */
  defaultRun?: string | undefined;
}

export interface Answers {
  file: string;
  /** Oldest run first, and each run's arms in the file's order. Nothing in them is sealed yet. */
  armRuns: ArmRun[];
  /** Calls that the tool which wrote the file served from its cache. */
  cached: Set<Call>;
  /** What the user should know of how the file was read. */
  notes: string[];
}

interface Group {
  run: string;
  arm: string;
  items: Set<string>;
  rows: AskedRow[];
}

/** Reads, checks and grades a file of answers. It writes nothing. */
export function readAnswers(file: string, options: AnswerOptions = {}): Answers {
  const required: ImportColumn[] = ["arm", "item"];
  if (options.defaultRun === undefined) required.unshift("run");
  if (options.canary) required.push("answer");
  const table = answerTable(file, required, options);
  if (!options.canary) checkGradable(table, options);
  const cells = new AnswerCells(table);
  const groups = groupRows(table, cells, options);
  const suiteOf = suiteMaker(
    cells,
    groups.flatMap(({ rows }) => rows),
  );
  const mayBeUngraded = options.canary === true || table.columns.includes("passed");
  const read = groups.map((group) => readGroup(cells, group, suiteOf(group.rows), mayBeUngraded, options));
  const rowCalls = read.flatMap(({ rowCalls }) => rowCalls);
  if (!options.canary) refuseUngraded(cells, rowCalls);
  return {
    file,
    armRuns: joinRuns(read.map(({ armRun }) => armRun)),
    cached: new Set(rowCalls.filter(({ row }) => cells.flag(row, "cached")).map(({ call }) => call)),
    notes: [...ignoredNote(table), ...regradedNote(cells, rowCalls), ...blankNote(rowCalls)],
  };
}

function checkGradable(
  { file, columns, ignored }: Table<ImportColumn>,
  { scoring, hint }: AnswerOptions,
): void {
  const has = (...wanted: ImportColumn[]) => wanted.every((column) => columns.includes(column));
  if (has("passed") || has("score", "threshold")) return;
  if (has("answer", "expected") && (has("scoring") || scoring?.length)) return;
  const others =
    ignored.length > 0 ? ` Its other columns are ${ignored.slice(0, 30).map(quote).join(", ")}.` : "";
  const message = has("answer", "expected")
    ? `there is no "scoring" column. Add one${hint ? ", or give --scoring NAME," : ""} with one of: ${TEXT_SCORINGS.join(", ")}.`
    : `there is nothing to grade by. Give "answer" with "expected" and "scoring", or give "passed".${others} ${hint ?? ""}`;
  throw new InputError(message.trim(), { file, line: 1 });
}

function groupRows(table: Table<ImportColumn>, cells: AnswerCells, options: AnswerOptions): Group[] {
  const exported = isExport(table);
  const byHand = table.format === "csv" && !exported;
  const csv = byHand
    ? { mayUseDecimalComma: cells.mayUseDecimalComma("expected", table.delimiter) }
    : undefined;
  const questionOf = questionReader(cells, (options.scoring ?? []).map(textScoring), csv);
  const runIds = new Map<unknown, string>();
  const groups = new Map<string, Group>();
  for (const row of table.rows) {
    if (options.defaultRun !== undefined && cells.text(row, "run") === null)
      row.cells.run = options.defaultRun;
    const run =
      runIds.get(row.cells.run) ?? (options.canary ? canaryRun(cells, row) : runId(cells, row, exported));
    runIds.set(row.cells.run, run);
    const [arm, item] = [cells.id(row, "arm"), cells.id(row, "item")];
    const key = `${run}\n${arm}`;
    if (!exported && !groups.has(key)) {
      cells.checkSpelling(row, "run", run);
      cells.checkSpelling(row, "arm", arm);
    }
    const group = groups.get(key) ?? { run, arm, items: new Set(), rows: [] };
    if (!exported && !group.items.has(item)) cells.checkSpelling(row, "item", item);
    if (group.items.add(item).size > LIMITS.items) {
      throw cells.error(
        row,
        `this run is over the limit of ${LIMITS.items.toLocaleString("en")} items. Split it.`,
      );
    }
    group.rows.push({ row, item, question: questionOf(row, item) });
    if (groups.set(key, group).size > LIMITS.armRuns) {
      const limit = LIMITS.armRuns.toLocaleString("en");
      throw cells.error(
        row,
        `the file is over the limit of ${limit} pairs of run and arm. Check those two columns.`,
      );
    }
  }
  return [...groups.values()];
}

function textScoring(name: string): Scoring {
  const scoring = TEXT_SCORINGS.find((each) => each === name);
  if (scoring) return scoring;
  const meant = nearestName(name, TEXT_SCORINGS);
  const fix = meant ? `Did you mean "${meant}"?` : `Use one of: ${TEXT_SCORINGS.join(", ")}.`;
  throw new InputError(`--scoring cannot be ${quote(name)}. ${fix}`);
}

function readGroup(
  cells: AnswerCells,
  { run: id, arm: armId, rows }: Group,
  suite: StoredSuite,
  mayBeUngraded: boolean,
  { canary = false, publish = false }: AnswerOptions,
): { armRun: ArmRun; rowCalls: RowCall[] } {
  const context = {
    run: id,
    arm: armId,
    items: new Map(suite.items.map((item) => [item.id, item])),
    mayBeUngraded,
    hasText: canary || rows.some(({ row }) => cells.answer(row)),
  };
  const rowCalls = rows.map(({ row, item, question }) => ({
    row,
    call: readCall(cells, row, item, question, context),
  }));
  const arm = {
    id: armId,
    role: readRole(cells, rows),
    settings: null,
    suite: suite.hash,
    publish,
    ...numberCalls(cells, rowCalls),
  };
  const run: Run = {
    run: id,
    kind: canary ? "canary" : "monitor",
    origin: "import",
    started_at: rowCalls.reduce<string | null>((first, { call }) => earlier(first, call.at), null),
    simulated: rows.some(({ row }) => cells.flag(row, "simulated")),
    arms: [arm],
  };
  const lines = rowCalls.map(({ call }) => Object.assign(call, { type: "call" as const }));
  return { armRun: buildArmRun({ run, arm, suite }, lines), rowCalls };
}

function readRole(cells: AnswerCells, rows: AskedRow[]): Role | null {
  let first: { role: Role; line: number } | null = null;
  for (const { row } of rows) {
    const role = cells.keyword(row, "role", ROLES);
    if (role === null) continue;
    first ??= { role, line: row.line };
    if (role !== first.role) {
      throw cells.error(
        row,
        `role is ${role}, but ${first.role} on line ${first.line}. Give an arm one role in a run.`,
      );
    }
  }
  return first?.role ?? null;
}

/** Gives the arms of a run one `Run`, which started when the first of them did. */
function joinRuns(armRuns: ArmRun[]): ArmRun[] {
  const starts = new Map<string, string | null>();
  for (const { run } of armRuns) starts.set(run.run, earlier(starts.get(run.run) ?? null, run.started_at));
  const byArm = new Map(armRuns.map((armRun) => [armRun.arm, armRun]));
  const runs = orderRuns(armRuns.map(({ run }) => ({ ...run, started_at: starts.get(run.run) ?? null })));
  return runs.flatMap((run) => run.arms.map((arm) => ({ ...(byArm.get(arm) as ArmRun), run })));
}

function earlier(a: string | null, b: string | null): string | null {
  return a === null || (b !== null && b < a) ? b : a;
}

function refuseUngraded(cells: AnswerCells, calls: RowCall[]): void {
  const answered = calls.find(({ call }) => call.outcome === "answered");
  if (!answered || calls.some(({ call }) => typeof call.grade?.passed === "boolean")) return;
  throw cells.error(answered.row, 'no row has a grade. Fill in "passed", or "expected" and "scoring".');
}

function ignoredNote({ ignored }: Table<ImportColumn>): string[] {
  return ignored.length === 0 ? [] : [`Columns that were not used: ${ignored.map(quote).join(", ")}.`];
}

function blankNote(calls: RowCall[]): string[] {
  const blank = calls.filter(
    ({ call }) => call.text === "" && call.outcome === "answered" && call.grade?.passed === false,
  );
  const [first] = blank;
  if (!first) return [];
  return [
    `The answer is blank, and so wrong, in ${blank.length} of the rows, first on line ${first.row.line}. A call that failed needs its "error".`,
  ];
}

function regradedNote(cells: AnswerCells, calls: RowCall[]): string[] {
  const differing = calls.filter(({ row, call: { grade } }) => {
    const given = cells.flag(row, "passed");
    return given !== null && grade !== null && grade.grader !== IMPORTED_GRADER && grade.passed !== given;
  });
  const [first] = differing;
  if (!first) return [];
  return [
    `drift's own grades stand. They differ from "passed" in ${differing.length} of the rows, first on line ${first.row.line}.`,
  ];
}
