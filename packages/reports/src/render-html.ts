import { html } from "hono/html";
import { type Block, isEmpty } from "./block.ts";
import { PAGE_STYLE } from "./page-style.ts";
import { printable, printableLines } from "./printable.ts";

type Html = ReturnType<typeof html>;

/** Parts that only a page can show. They repeat what the blocks say, so other formats lose nothing. */
export type Figure =
  | { kind: "tiles"; tiles: { label: string; value: string; note: string }[] }
  /** Differences with their intervals, on one axis about zero. */
  | { kind: "intervals"; rows: { label: string; text: string; value: number; low: number; high: number }[] };

/** One page that needs no other file, runs no script, and in which no text can become markup. */
export function renderHtml(parts: readonly (Block | Figure)[]): string {
  const title = parts.find((part) => part.kind === "heading")?.text ?? "drift";
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${html`<title>${printable(title)}</title>`}
<style>${PAGE_STYLE}</style>
<main>
${parts.map(renderPart).join("\n")}
</main>
</html>
`;
}

function renderPart(part: Block | Figure): Html | "" {
  if (part.kind === "tiles") return renderTiles(part);
  if (part.kind === "intervals") return renderIntervals(part);
  if (isEmpty(part)) return "";
  switch (part.kind) {
    case "heading":
      return html`<h${part.level}>${printable(part.text)}</h${part.level}>`;
    case "sentence":
      return html`<p>${printable(part.text)}</p>`;
    case "list":
      return html`<ul>${part.items.map((item) => html`<li>${printable(item)}</li>`)}</ul>`;
    case "quote":
      return html`<figure><figcaption>${printable(part.label)}</figcaption><pre>${printableLines(part.text).join("\n")}</pre></figure>`;
    case "table":
      return renderTable(part);
  }
}

function renderTable({ columns, rows }: Block & { kind: "table" }): Html {
  const cells = (tag: string, row: string[]) =>
    columns.map(
      ({ align = "left" }, at) => html`<${tag} class="${align}">${printable(row[at] ?? "")}</${tag}>`,
    );
  const head = cells(
    "th",
    columns.map(({ title }) => title),
  );
  const body = rows.map((row) => html`<tr>${cells("td", row)}</tr>`);
  return html`<div class="table" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

function renderTiles({ tiles }: Figure & { kind: "tiles" }): Html {
  const shown = tiles.map(
    ({ label, value, note }) =>
      html`<div><dt>${printable(label)}</dt><dd>${printable(value)}<small>${printable(note)}</small></dd></div>`,
  );
  return html`<dl class="tiles">${shown}</dl>`;
}

function renderIntervals({ rows }: Figure & { kind: "intervals" }): Html {
  const reach = 1.05 * rows.reduce((most, { low, high }) => Math.max(most, -low, high), 0.01);
  const at = (value: number): string => `${(50 + (50 * value) / reach).toFixed(2)}%`;
  const shown = rows.map(
    ({ label, text, value, low, high }) =>
      html`<span>${printable(label)}</span><svg aria-hidden="true"><line class="zero" x1="50%" x2="50%" y2="100%"/><line x1="${at(low)}" x2="${at(high)}" y1="50%" y2="50%"/><circle cx="${at(value)}" cy="50%" r="4.5"/></svg><span class="right">${printable(text)}</span>`,
  );
  return html`<div class="intervals"><span></span><small>← worse · better →</small><span></span>${shown}</div>`;
}
