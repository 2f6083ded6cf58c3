import type { Matrix } from "@drift/analysis/compare/compare-all";
import type { Comparison } from "@drift/analysis/compare/comparison";
import type { Block } from "@drift/reports/block";
import { comparisonMemo } from "@drift/reports/compare/comparison-memo";
import { comparisonReport } from "@drift/reports/compare/comparison-report";
import { matrixReport } from "@drift/reports/compare/matrix-report";
import { comparisonMetrics, matrixMetrics, type Series, toPrometheus } from "@drift/reports/compare/metrics";
import type { Figure } from "@drift/reports/render-html";
import { EXIT, type ExitCode } from "./exit-code.ts";
import { printReport, writeOutput } from "./print-report.ts";
import type { ReportOptions } from "./report-options.ts";

export interface OutputOptions extends ReportOptions {
  save?: string[];
  metricsOut?: string;
  metricsFormat?: "json" | "prometheus";
  cases?: number;
}

interface Views {
  blocks(): Block[];
  page?(): (Block | Figure)[];
  metrics(): Series[];
}

export async function printComparison(options: OutputOptions, comparison: Comparison): Promise<ExitCode> {
  await writeAll(options, comparison, {
    blocks: () => comparisonReport(comparison, options.cases),
    page: () => comparisonMemo(comparison, options.cases),
    metrics: () => comparisonMetrics(comparison),
  });
  if (comparison.verdict === "inconclusive") return EXIT.incomplete;
  return comparison.verdict === "regressed" ? EXIT.finding : EXIT.done;
}

export async function printMatrix(options: OutputOptions, matrix: Matrix): Promise<ExitCode> {
  await writeAll(options, matrix, {
    blocks: () => matrixReport(matrix),
    metrics: () => matrixMetrics(matrix),
  });
  return matrix.complete ? EXIT.done : EXIT.incomplete;
}

/** The files come first, since a reader that closes the pipe ends the process. */
async function writeAll(
  options: OutputOptions,
  data: unknown,
  { blocks, page, metrics }: Views,
): Promise<void> {
  const {
    save = [],
    metricsOut,
    metricsFormat = metricsOut?.endsWith(".prom") ? "prometheus" : "json",
  } = options;
  for (const out of save) await printReport({ out }, data, blocks, page);
  if (metricsOut !== undefined) {
    const series = metrics();
    writeOutput(
      metricsOut,
      metricsFormat === "json" ? `${JSON.stringify({ series }, null, 2)}\n` : await toPrometheus(series),
    );
  }
  await printReport(options, data, blocks, page);
}
