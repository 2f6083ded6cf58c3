import { markdownTable } from "markdown-table";
import { type Block, isEmpty } from "./block.ts";
import { COMMAND } from "./commands-in-text.ts";
import { printable, printableLines } from "./printable.ts";

/** GitHub-flavoured Markdown in which no text of the blocks can become markup, a link or a mention. */
export function renderMarkdown(blocks: readonly Block[]): string {
  return blocks
    .filter((block) => !isEmpty(block))
    .map((block) => `${renderBlock(block)}\n`)
    .join("\n");
}

function renderBlock(block: Block): string {
  switch (block.kind) {
    case "heading":
      return `${"#".repeat(block.level)} ${escapeInline(block.text)}`;
    case "sentence":
      return escapeLine(block.text);
    case "list":
      return block.items.map((item) => `- ${escapeLine(item)}`).join("\n");
    case "quote": {
      const text = printableLines(block.text).join("\n");
      const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
      const fence = "`".repeat(longestRun + 1);
      return `${escapeLine(block.label)}\n\n${fence}text\n${text}\n${fence}`;
    }
    case "table":
      return markdownTable(
        [block.columns.map(({ title }) => title), ...block.rows].map((row) => row.map(escapeInline)),
        { align: block.columns.map(({ align }) => (align === "right" ? "r" : "l")) },
      );
  }
}

/** A code span shows what it holds as it is, so a command needs no escapes. */
function escapeInline(text: string): string {
  return printable(text)
    .split(COMMAND)
    .map((part, at) => (at % 2 === 1 ? part : escapeMarkup(part)))
    .join("");
}

function escapeMarkup(text: string): string {
  return (
    text
      // An underscore inside a word is never emphasis, and names are full of them.
      .replace(/[\\`*[\]<>|~&#$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "\\$&")
      // GitHub finds mentions and bare addresses after unescaping, so only a word joiner stops them.
      .replace(/@|:(?=\/\/)|www(?=\.)/gi, "$&&#8288;")
  );
}

/** Also escapes what is markup only at the start of a line. */
function escapeLine(text: string): string {
  return escapeInline(text)
    .trimStart()
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
