import { InputError } from "@drift/input/input-error";
import { shortPath } from "@drift/input/short-path";
import { readProjectIfAny } from "@drift/project/load-project";
import type { Project } from "@drift/project/project";
import { type NamedSuite, resolveSuite } from "@drift/trials/resolve-suite";

/** The suite that `--suite` names, or the project's. It must have items for a judge. */
export async function judgedSuite(
  name: string | undefined,
): Promise<NamedSuite & { project: Project | null }> {
  const project = readProjectIfAny(process.cwd());
  const { suite, path: found } = await resolveSuite(name, project, process.env);
  const path = name ?? shortPath(found);
  if (suite.items.some(({ scoring }) => scoring === "llm_judge")) return { suite, path, project };
  throw new InputError("no case has the scoring llm_judge. Name a judged suite with --suite.", {
    file: path,
  });
}
