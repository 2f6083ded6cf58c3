import { contentHash } from "@drift/input/content-hash";
import { quote } from "@drift/input/quote";
import { itemHash, suiteHash } from "@drift/suite/suite-hash";
import { compareNaturally } from "../natural-order.ts";
import type { StoredItem, StoredSuite } from "../stored-suite.ts";
import type { AnswerCells, ImportRow } from "./answer-cells.ts";
import type { RowQuestion } from "./read-question.ts";

export interface AskedRow {
  row: ImportRow;
  item: string;
  question: RowQuestion;
}

const FIELDS = ["input", "expected", "scoring", "threshold", "block", "details", "hash"] as const;
type Field = (typeof FIELDS)[number];

/** What several rows say of one item: for each field, the first row to give it, and the first to differ. */
interface Accounts {
  /** One row that says so is enough. */
  heldOut: boolean;
  last: AskedRow;
  first: Partial<Record<Field, AskedRow>>;
  differing: Partial<Record<Field, AskedRow>>;
}

/**
 * Makes the suite of each run and arm, one for each distinct set of items. A blank cell is unknown, not
 * different: it takes the value that the rest of the file agrees on, so that its item is still paired.
 */
export function suiteMaker(cells: AnswerCells, all: AskedRow[]): (rows: AskedRow[]) => StoredSuite {
  const inFile = accountsByItem(all);
  const lastItems = new Map<string, StoredItem>();
  const suites = new Map<string, StoredSuite>();
  return (rows) => {
    const items = [...accountsByItem(rows)].map(([id, own]) => {
      refuseDiffering(cells, id, own);
      const wide = inFile.get(id) ?? own;
      if (Object.keys(wide.differing).length > 0) return storedItem(id, own, wide);
      const item = lastItems.get(id) ?? storedItem(id, own, wide);
      lastItems.set(id, item);
      return item;
    });
    const hash = suiteHash(items);
    const suite = suites.get(hash) ?? {
      name: "imported",
      hash,
      items: items.sort((a, b) => compareNaturally(a.id, b.id)),
    };
    suites.set(hash, suite);
    return suite;
  };
}

function accountsByItem(rows: AskedRow[]): Map<string, Accounts> {
  const byItem = new Map<string, Accounts>();
  for (const asked of rows) {
    const seen = byItem.get(asked.item);
    if (seen?.last.question === asked.question) continue;
    const accounts: Accounts = seen ?? { heldOut: false, last: asked, first: {}, differing: {} };
    byItem.set(asked.item, accounts);
    accounts.last = asked;
    accounts.heldOut ||= asked.question.held_out;
    for (const field of FIELDS) {
      if (asked.question[field] === undefined) continue;
      accounts.first[field] ??= asked;
      if (!isSame(accounts.first[field].question[field], asked.question[field]))
        accounts.differing[field] ??= asked;
    }
  }
  return byItem;
}

function isSame(a: unknown, b: unknown): boolean {
  return typeof a === "object" || typeof b === "object"
    ? contentHash(a) === contentHash(b)
    : String(a) === String(b);
}

function refuseDiffering(cells: AnswerCells, id: string, { first, differing }: Accounts): void {
  for (const field of FIELDS) {
    const other = differing[field];
    if (!other) continue;
    const where = `on line ${first[field]?.row.line}, in the same run and arm`;
    throw cells.error(
      other.row,
      `item ${quote(id)} has another ${field === "hash" || field === "details" ? `item_${field}` : field} ${where}. Make them alike, or give this one its own id.`,
    );
  }
}

function storedItem(id: string, own: Accounts, wide: Accounts): StoredItem {
  const known: Partial<RowQuestion> = Object.fromEntries(
    FIELDS.flatMap((field) => {
      const source = own.first[field] ?? (wide.differing[field] ? undefined : wide.first[field]);
      return source ? [[field, source.question[field]]] : [];
    }),
  );
  const { block = null, hash, details, ...plain } = known;
  const question = { ...plain, ...details };
  // An exported hash stands only for text that is missing. Otherwise an edit to the text would go unnoticed.
  const textless = question.input === undefined && question.expected === undefined;
  return { id, hash: (textless && hash) || itemHash(question), block, held_out: wide.heldOut, ...question };
}
