import { InputError } from "@drift/input/input-error";
import { printable } from "@drift/reports/printable";
import { acceptRubrics, suiteJudges } from "@drift/trials/examine/suite-judges";
import { judgedSuite } from "../judged-suite.ts";
import { withProjectWriter } from "../with-run-context.ts";

export async function run(options: { suite?: string; reason: string }): Promise<undefined> {
  const reason = options.reason.trim();
  if (reason === "") throw new InputError("--reason is blank. Say why the rubric changed.");
  const { suite, path, project } = await judgedSuite(options.suite);
  const accepted = await withProjectWriter(project, async (writer) =>
    acceptRubrics(writer, await suiteJudges({ writer, env: process.env }, suite, project), reason),
  );
  if (accepted.length === 0) console.log("This rubric is already accepted.");
  for (const { id } of accepted)
    console.log(
      printable(
        `Accepted rubric ${id.rubric_hash}. Before the gate takes it, run: drift judge license --suite ${path}`,
      ),
    );
}
