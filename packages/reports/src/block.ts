export interface Column {
  title: string;
  /** Left by default. */
  align?: "right";
}

/**
 * One part of a report, in no particular format. Every string is plain text:
 * the renderers escape it, so names and answers can be put in as they are.
 */
export type Block =
  | { kind: "heading"; level: 1 | 2 | 3; text: string }
  | { kind: "sentence"; text: string }
  | { kind: "list"; items: string[] }
  | { kind: "table"; columns: Column[]; rows: string[][] }
  /** A prompt or an answer, whose line breaks are kept. */
  | { kind: "quote"; label: string; text: string };

export function heading(text: string, level: 1 | 2 | 3 = 2): Block {
  return { kind: "heading", level, text };
}

/** A paragraph of the parts that are not null. */
export function sentence(...parts: (string | null)[]): Block {
  return { kind: "sentence", text: parts.filter((part) => part !== null).join(" ") };
}

export function list(items: (string | null)[]): Block {
  return { kind: "list", items: items.filter((item) => item !== null) };
}

export function table(columns: (string | Column)[], rows: string[][]): Block {
  return {
    kind: "table",
    columns: columns.map((column) => (typeof column === "string" ? { title: column } : column)),
    rows,
  };
}

/** A column of numbers. */
export function right(title: string): Column {
  return { title, align: "right" };
}

export function quote(label: string, text: string): Block {
  return { kind: "quote", label, text };
}

/** The renderers leave such a block out, so that a report need not test for each case. */
export function isEmpty(block: Block): boolean {
  if (block.kind === "list") return block.items.length === 0;
  if (block.kind === "table") return block.rows.length === 0;
  return block.kind === "sentence" && block.text === "";
}
