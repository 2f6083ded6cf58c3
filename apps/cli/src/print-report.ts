import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import type { Block } from "@drift/reports/block";
import type { Figure } from "@drift/reports/render-html";
import type { ReportOptions } from "./report-options.ts";

const BY_EXTENSION: Record<string, ReportOptions["format"]> = {
  ".md": "markdown",
  ".json": "json",
  ".html": "html",
};

/** Prints a result in the format that `addReportOptions` let the user choose, or writes it to `--out`. */
export async function printReport(
  options: ReportOptions,
  data: unknown,
  blocks: () => Block[],
  page: () => (Block | Figure)[] = blocks,
): Promise<void> {
  const { out } = options;
  const format = reportFormat(options);
  const text =
    format === "html"
      ? (await import("@drift/reports/render-html")).renderHtml(page())
      : await render(format, data, blocks, out === undefined ? process.stdout : {});
  if (out === undefined) process.stdout.write(text);
  else writeOutput(out, text);
}

export function writeOutput(out: string, text: string): void {
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, text);
  console.error(`Wrote ${out}.`);
}

export function reportFormat({ json, format, out = "" }: ReportOptions): ReportOptions["format"] {
  return json ? "json" : (format ?? BY_EXTENSION[extname(out).toLowerCase()]);
}

async function render(
  format: ReportOptions["format"],
  data: unknown,
  blocks: () => Block[],
  output: { columns?: number },
): Promise<string> {
  if (format === "json") {
    // JSON escapes only the first range of control characters, and a terminal also obeys the second.
    const text = JSON.stringify(data, null, 2);
    return `${text.replace(/[\u007f-\u009f]/g, (each) => `\\u00${each.charCodeAt(0).toString(16)}`)}\n`;
  }
  if (format === "markdown") return (await import("@drift/reports/render-markdown")).renderMarkdown(blocks());
  const { renderTerminal, widthOf } = await import("@drift/reports/render-terminal");
  return renderTerminal(blocks(), widthOf(output));
}
