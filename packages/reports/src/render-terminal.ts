import { sum } from "@drift/stats/mean";
import Table from "cli-table3";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { type Block, type Column, isEmpty } from "./block.ts";
import { COMMAND } from "./commands-in-text.ts";
import { printable, printableLines } from "./printable.ts";

const WIDTH = 100;
const GAP = "  ";
const NO_BREAK = "\u00a0";
const NARROWEST_COLUMN = 4;
const UNDERLINES = { 1: "═", 2: "─" };

const BORDERS = [
  ...["top", "top-mid", "top-left", "top-right", "bottom", "bottom-mid", "bottom-left", "bottom-right"],
  ...["left", "left-mid", "mid", "mid-mid", "right", "right-mid"],
];
const BORDERLESS = { ...Object.fromEntries(BORDERS.map((name) => [name, ""])), middle: GAP };

/** cli-table3 takes time quadratic in its rows, so a long table is laid out in parts. */
const ROWS_AT_ONCE = 50;

/** The width to render for: a narrow terminal would break longer lines in mid-word. */
export function widthOf({ columns }: { columns?: number }): number {
  return Math.min(columns || WIDTH, WIDTH);
}

/** Plain text of at most `width` columns, ending in a line break. */
export function renderTerminal(blocks: readonly Block[], width: number = WIDTH): string {
  return blocks
    .filter((block) => !isEmpty(block))
    .map((block) => `${renderBlock(block, width)}\n`)
    .join("\n");
}

function renderBlock(block: Block, width: number): string {
  switch (block.kind) {
    case "heading": {
      const text = wrap(printable(block.text), width);
      return block.level === 3 ? text : `${text}\n${UNDERLINES[block.level].repeat(widestLine(text))}`;
    }
    case "sentence":
      return wrapProse(block.text, width);
    case "list":
      return block.items.map((item) => `- ${wrapProse(item, width - 2).replaceAll("\n", "\n  ")}`).join("\n");
    case "quote": {
      const lines = printableLines(block.text).flatMap((line) => wrap(line, width - 4).split("\n"));
      return [wrap(printable(block.label), width), ...lines.map((line) => `  │ ${line}`)].join("\n");
    }
    case "table":
      return renderTable(block.columns, block.rows, width);
  }
}

function renderTable(columns: Column[], rows: string[][], width: number): string {
  const head = columns.map(({ title }) => printable(title));
  const body = rows.map((row) => columns.map((_, column) => printable(row[column] ?? "")));
  const natural = head.map((title, column) =>
    body.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? "")), stringWidth(title) || 1),
  );
  const room = width - GAP.length * (columns.length - 1);
  const widths = sum(natural) <= room ? natural : fitWidths(natural, longestWords([head, ...body]), room);
  const all = [head, widths.map((each) => "─".repeat(each)), ...body];
  const parts: string[] = [];
  for (let start = 0; start < all.length; start += ROWS_AT_ONCE) {
    const part = new Table({
      chars: BORDERLESS,
      colWidths: widths,
      colAligns: columns.map(({ align }) => align ?? "left"),
      style: { "padding-left": 0, "padding-right": 0, head: [], border: [] },
    });
    for (const row of all.slice(start, start + ROWS_AT_ONCE)) {
      part.push(row.map((cell, column) => wrap(cell, widths[column] ?? width)));
    }
    parts.push(...part.toString().split("\n"));
  }
  return parts.map((line) => line.trimEnd()).join("\n");
}

/** Narrows the widest columns first, and breaks a word, such as an id to be copied, only if it must. */
function fitWidths(natural: number[], words: number[], room: number): number[] {
  const least = sum(words) <= room ? words : [];
  const capped = (cap: number) =>
    natural.map((each, column) => Math.min(each, Math.max(cap, least[column] ?? 0)));
  let cap = room;
  while (cap > (least.length > 0 ? 1 : NARROWEST_COLUMN) && sum(capped(cap)) > room) cap--;
  return capped(cap);
}

function longestWords(rows: string[][]): number[] {
  const longest: number[] = [];
  for (const row of rows)
    for (const [column, cell] of row.entries())
      for (const word of cell.split(" ")) longest[column] = Math.max(longest[column] ?? 1, stringWidth(word));
  return longest;
}

/** A command stays on one line, to be copied. */
function wrapProse(text: string, width: number): string {
  const bound = printable(text).replace(COMMAND, (command) => command.replaceAll(" ", NO_BREAK));
  return wrap(bound, width).replaceAll(NO_BREAK, " ");
}

function wrap(text: string, width: number): string {
  return stringWidth(text) <= width ? text : wrapAnsi(text, width, { hard: true });
}

function widestLine(text: string): number {
  return text.split("\n").reduce((widest, line) => Math.max(widest, stringWidth(line)), 0);
}
