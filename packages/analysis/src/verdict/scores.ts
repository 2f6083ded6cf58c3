import { NOT_ASKED, type Pass, RIGHT, UNKNOWN, WRONG } from "./run-matrix.ts";
import { type Day, repeatsOf, span } from "./timeline.ts";

export type Aspect = "accuracy" | "extracted" | "wording";

/** An item that did not always answer alike. */
export interface Row {
  item: number;
  /** For each day, the share of its calls that strayed: were wrong, or not its commonest answer. NaN if unknown. */
  strayed: number[];
}

/** One aspect of a timeline's answers. Nothing in it depends on where the sides are divided. */
export interface Scores {
  aspect: Aspect;
  /** Calls an item a day. */
  repeats: number;
  rows: Row[];
  /** For each day, how many items strayed. */
  totals: number[];
  /** For each pair of days, on how many items they disagree. */
  mismatches: number[][];
}

/** Every aspect that all the days have. */
export function scoresOf(days: readonly Day[]): Scores[] {
  const repeats = repeatsOf(days);
  const calls = days.flatMap(({ passes, places }) =>
    passes.slice(0, repeats).map((pass) => ({ pass, places })),
  );
  const score = (aspect: Aspect, read: (pass: Pass) => Int32Array | null): Scores => {
    const columns = calls.map(({ pass, places }) => ({ grades: pass.grades, hashes: read(pass), places }));
    const rows = variedRows(columns, repeats, aspect === "accuracy" ? () => codeOf(RIGHT) : commonest);
    return { aspect, repeats, rows, ...tally(rows, days.length) };
  };
  const accuracy = score("accuracy", () => null);
  return [
    accuracy,
    calls.every(({ pass }) => pass.answers)
      ? score("extracted", (pass) => pass.answers)
      : { ...accuracy, aspect: "extracted" },
    ...(calls.every(({ pass }) => pass.openings) ? [score("wording", (pass) => pass.openings)] : []),
  ];
}

/** One call of every item. */
interface Column {
  grades: Int8Array;
  hashes: Int32Array | null;
  places: Int32Array;
}

function codeOf(grade: number): number {
  return grade + 1;
}

/** What an item answered, as a number: its hash, or else its grade. An ungraded call is `UNKNOWN`. */
function codeAt({ grades, hashes, places }: Column, item: number): number {
  const place = places[item] ?? -1;
  const grade = place < 0 ? NOT_ASKED : (grades[place] ?? NOT_ASKED);
  return grade >= WRONG ? hashes?.[place] || codeOf(grade) : UNKNOWN;
}

function variedRows(
  columns: readonly Column[],
  repeats: number,
  usualOf: (given: number[]) => number,
): Row[] {
  const items = columns[0]?.places.length ?? 0;
  const first = new Int32Array(items);
  const varied = new Uint8Array(items);
  for (const column of columns) markVaried(column, first, varied);
  const rows: Row[] = [];
  for (let item = varied.indexOf(1); item >= 0; item = varied.indexOf(1, item + 1)) {
    const given = columns.map((column) => codeAt(column, item));
    rows.push({ item, strayed: sharesStrayed(given, usualOf(given), repeats) });
  }
  return rows;
}

/** `first` holds each item's first known answer, and `varied` whether another has come since. */
function markVaried(column: Column, first: Int32Array, varied: Uint8Array): void {
  for (let item = 0; item < first.length; item++) {
    const code = codeAt(column, item);
    if (code === first[item] || code === UNKNOWN) continue;
    if (first[item] === UNKNOWN) first[item] = code;
    else varied[item] = 1;
  }
}

/** Ties go to the lowest hash, since going by order would favour one side. `UNKNOWN` if no answer came twice. */
function commonest(given: readonly number[]): number {
  let usual = UNKNOWN;
  let most = 1;
  let left = given.length;
  for (let at = 0; at < given.length && left >= most; at++) {
    const code = given[at] ?? UNKNOWN;
    if (code === UNKNOWN || given.indexOf(code) < at) continue;
    let count = 0;
    for (const other of given) if (other === code) count++;
    if (count > most || (count === most && code < usual)) {
      usual = code;
      most = count;
    }
    left -= count;
  }
  return usual;
}

function sharesStrayed(given: readonly number[], usual: number, repeats: number): number[] {
  const shares: number[] = [];
  for (let from = 0; from < given.length; from += repeats) {
    let known = 0;
    let strayed = 0;
    for (let call = from; call < from + repeats; call++) {
      if (given[call] === UNKNOWN) continue;
      known++;
      if (given[call] !== usual) strayed++;
    }
    shares.push(strayed / known);
  }
  return shares;
}

/** The mean of an item's known shares on the given days, or NaN. */
export function meanStrayed({ strayed }: Row, days: readonly number[]): number {
  let total = 0;
  let known = 0;
  for (const day of days) {
    const share = strayed[day] ?? Number.NaN;
    if (Number.isNaN(share)) continue;
    total += share;
    known++;
  }
  return total / known;
}

/** An ungraded call stands at its item's mean over all days, and so speaks for neither side. */
function tally(rows: readonly Row[], days: number): Pick<Scores, "totals" | "mismatches"> {
  const both = new Float64Array(days * days);
  const totals = new Float64Array(days);
  const shares = new Float64Array(days);
  const everyDay = span(0, days);
  for (const row of rows) {
    for (let day = 0; day < days; day++) {
      const known = row.strayed[day] ?? 0;
      const share = Number.isNaN(known) ? meanStrayed(row, everyDay) : known;
      shares[day] = share;
      if (share === 0) continue;
      totals[day] = (totals[day] ?? 0) + share;
      for (let other = 0, cell = day * days; other <= day; other++, cell++) {
        both[cell] = (both[cell] ?? 0) + share * (shares[other] ?? 0);
      }
    }
  }
  const list = [...totals];
  const shared = (a: number, b: number): number => both[Math.max(a, b) * days + Math.min(a, b)] ?? 0;
  return {
    totals: list,
    mismatches: list.map((one, a) => list.map((two, b) => one + two - 2 * shared(a, b))),
  };
}
