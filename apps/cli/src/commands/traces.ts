import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { openRecords } from "@drift/records/open-records";
import { type RunChoice, selectRun } from "@drift/records/select-run";
import { counted } from "@drift/reports/format-number";
import { printable } from "@drift/reports/printable";
import { exportSpans, SpanExportError } from "@drift/reports/traces/export-spans";
import { jsonExporter } from "@drift/reports/traces/json-exporter";
import { hasOtlpEndpoint, otlpExporter } from "@drift/reports/traces/otlp-exporter";
import { runSpans } from "@drift/reports/traces/run-spans";
import { DiagConsoleLogger, DiagLogLevel, diag } from "@opentelemetry/api";
import { EXIT, type ExitCode } from "../exit-code.ts";

interface Options extends RunChoice {
  out?: string;
  endpoint?: string;
}

export async function run(options: Options): Promise<ExitCode> {
  // A collector that takes a request but rejects some of its spans is only heard of through this log.
  diag.setLogger(new DiagConsoleLogger(), DiagLogLevel.WARN);
  const records = openRecords(process.cwd());
  try {
    const chosen = selectRun(records, options);
    const sent = await exportSpans(runSpans(records, chosen), await chooseExporter(options));
    console.error(printable(`Exported ${counted(sent, "span")} of run ${chosen.run}.`));
    return EXIT.done;
  } catch (error) {
    if (!(error instanceof SpanExportError)) throw error;
    console.error(
      `${printable(error.message)} Check the collector's address and OTEL_EXPORTER_OTLP_HEADERS.`,
    );
    return EXIT.incomplete;
  } finally {
    records.close();
  }
}

function chooseExporter({ out, endpoint }: Options) {
  if (out !== undefined) {
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, "");
    return jsonExporter((json) => appendFileSync(out, json), out.endsWith(".jsonl"));
  }
  if (endpoint !== undefined || hasOtlpEndpoint()) return otlpExporter(endpoint);
  return jsonExporter((json) => process.stdout.write(json), false);
}
