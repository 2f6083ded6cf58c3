import { concludeRuns } from "@drift/analysis/conclude-runs";
import { readProjectIfAny } from "@drift/project/load-project";
import { describeImport } from "@drift/records/import/describe-import";
import { type AnswerOptions, readAnswers } from "@drift/records/import/read-answers";
import { storeAnswers } from "@drift/records/import/store-answers";
import { withWriter } from "@drift/records/writer";

const HINT = "See --map, --set and --ignore in `drift import --help`.";

export async function run(file: string, options: AnswerOptions): Promise<undefined> {
  const folder = process.cwd();
  const recipients = readProjectIfAny(folder)?.recipients ?? [];
  const answers = readAnswers(file, { ...options, hint: HINT });
  const onKeyCreated = (key: string) =>
    console.error(`Some of the text is stored encrypted. Its key is ${key}: back it up.`);
  const stored = await withWriter(folder, { recipients, onKeyCreated }, async (writer) => {
    const stored = await storeAnswers(writer, answers);
    if (stored.earliest !== null) await concludeRuns(writer, stored.earliest);
    return stored;
  });
  for (const note of [...answers.notes, ...stored.notes]) console.error(note);
  console.log(describeImport(stored));
}
