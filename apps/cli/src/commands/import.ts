import { concludeCanary } from "@drift/analysis/canary/conclude-canary";
import { concludeRuns } from "@drift/analysis/conclude-runs";
import { readProjectIfAny } from "@drift/project/load-project";
import { describeImport } from "@drift/records/import/describe-import";
import { type AnswerOptions, readAnswers } from "@drift/records/import/read-answers";
import { storeAnswers } from "@drift/records/import/store-answers";
import { canaryDay } from "@drift/records/run";
import { withProjectWriter } from "../with-run-context.ts";

const HINT = "See --map, --set and --ignore in `drift import --help`.";

export async function run(file: string, options: AnswerOptions): Promise<undefined> {
  const project = readProjectIfAny(process.cwd());
  const answers = readAnswers(file, { ...options, hint: HINT });
  const stored = await withProjectWriter(project, async (writer) => {
    const stored = await storeAnswers(writer, answers);
    if (stored.earliest !== null) await concludeRuns(writer, stored.earliest);
    const [firstDay] = options.canary ? answers.armRuns.map(({ run }) => canaryDay(run.run)).sort() : [];
    if (firstDay !== undefined) await concludeCanary(writer, firstDay);
    return stored;
  });
  for (const note of [...answers.notes, ...stored.notes]) console.error(note);
  console.log(describeImport(stored));
}
