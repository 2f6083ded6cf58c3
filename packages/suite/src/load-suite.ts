import { Problems } from "@drift/input/problems";
import { readText } from "@drift/input/read-text";
import { type Assembled, assembleSuite, refuseTooMany } from "./assemble-suite.ts";
import type { Settings } from "./case-schema.ts";
import { readTableCases } from "./read-table-cases.ts";
import { readYamlCases } from "./read-yaml-cases.ts";
import { readSealedCases } from "./sealed-cases.ts";
import type { Suite } from "./suite.ts";
import { isYaml, type SuiteFiles, suiteFiles } from "./suite-files.ts";
import type { SuiteLock } from "./suite-lock.ts";
import type { SuiteOptions } from "./to-item.ts";
import type { WrittenCase } from "./written-case.ts";

export interface SuiteOnDisk extends Assembled {
  files: SuiteFiles;
  sealed: SuiteLock["sealed"];
}

/** Reads and checks a folder or one file, frozen or not. `identities` are age keys for its held-out items. */
export async function loadSuite(
  path: string,
  identities: readonly string[] = [],
  options: SuiteOptions = {},
): Promise<Suite> {
  return (await readSuite(path, identities, options)).suite;
}

export async function readSuite(
  path: string,
  identities: readonly string[],
  options: SuiteOptions,
): Promise<SuiteOnDisk> {
  const files = suiteFiles(path);
  const problems = new Problems();
  const head = files.head ? readYamlCases(files.head, {}, problems) : null;
  // Without the suite's own settings, every case would be judged by the wrong ones.
  problems.throwIfAny();
  const cases = head?.cases ?? [];
  for (const file of files.others) {
    for (const written of readCases(file, head?.settings ?? {}, problems)) cases.push(written);
    refuseTooMany(cases.length, files.path);
  }
  const held = files.sealed ? await readSealedCases(files.sealed, files.lock, identities) : null;
  const parts = {
    name: head?.name ?? files.name,
    path: files.path,
    cases: cases.concat(held?.cases ?? []),
    locked: held?.locked ?? [],
  };
  const { suite, places } = assembleSuite(parts, problems, options);
  const sealedIds = [...suite.items.slice(cases.length), ...suite.locked].map(({ id }) => id).sort();
  return { suite, places, files, sealed: held && { digest: held.digest, ids: sealedIds } };
}

function readCases(file: string, settings: Settings, problems: Problems): WrittenCase[] {
  try {
    if (isYaml(file)) return readYamlCases(file, settings, problems)?.cases ?? [];
    return readTableCases(file, readText(file), settings);
  } catch (error) {
    problems.addError(error);
    return [];
  }
}
