import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@drift/input/input-error";
import { nearestName } from "@drift/input/nearest-name";
import { quote } from "@drift/input/quote";
import { packageRoot } from "@drift/project/package-root";
import type { Project } from "@drift/project/project";
import { readIdentities } from "@drift/records/keyring";
import type { RunContext } from "@drift/runner/task";
import { loadSuite } from "@drift/suite/load-suite";
import type { Suite } from "@drift/suite/suite";

/** Each is a folder of the package's `suites`. */
export const SHIPPED_SUITES = [
  "reasoning",
  "extraction",
  "code",
  "open-questions",
  "summaries",
  "core",
  "small-models",
];

/** The names that Rift's users know for suites of the same kind. */
const OTHER_NAMES = new Map([
  ["code_generation", "code"],
  ["open_ended_qa", "open-questions"],
  ["summarization", "summaries"],
]);

export interface NamedSuite {
  suite: Suite;
  /** Its file or folder. */
  path: string;
}

/** The suite at a path, or of a short name, or with neither the project's own. It need not be frozen. */
export async function resolveSuite(
  name: string | undefined,
  project: Project | null,
  env: RunContext["env"],
): Promise<NamedSuite> {
  const path = name === undefined ? project?.suite : locate(name);
  if (path === undefined) throw new InputError(`Choose a suite with --suite. ${CHOICES}`);
  return { suite: await loadSuite(path, readIdentities(env)), path };
}

const CHOICES = `Give a file or folder, or one of: ${SHIPPED_SUITES.join(", ")}.`;

function locate(name: string): string {
  if (existsSync(name) || /[./\\]/.test(name)) return name;
  const own = ["", ".yaml", ".yml", ".jsonl", ".csv"]
    .map((ending) => join("suites", name + ending))
    .find(existsSync);
  if (own) return own;
  const shipped = OTHER_NAMES.get(name) ?? name;
  if (SHIPPED_SUITES.includes(shipped)) return join(packageRoot, "suites", shipped);
  const nearest = nearestName(name, SHIPPED_SUITES);
  throw new InputError(
    `There is no suite ${quote(name)}. ${nearest ? `Did you mean ${quote(nearest)}?` : CHOICES}`,
  );
}
