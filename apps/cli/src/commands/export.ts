import { pipeline } from "node:stream/promises";
import { type ExportChoice, exportAnswers } from "@drift/records/export/export-answers";
import { type AnswerFormat, formatAnswers } from "@drift/records/export/format-answers";
import { openRecords } from "@drift/records/open-records";

export async function run(options: ExportChoice & { format: AnswerFormat }): Promise<undefined> {
  const records = openRecords(process.cwd());
  try {
    const { rows, notes } = exportAnswers(records, options);
    for (const note of notes) console.error(note);
    await pipeline(formatAnswers(rows, options.format), process.stdout, { end: false });
  } finally {
    records.close();
  }
}
