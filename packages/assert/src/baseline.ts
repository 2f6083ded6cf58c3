import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { contentHash } from "@drift/input/content-hash";
import { InputError } from "@drift/input/input-error";
import type { JsonObject } from "@drift/input/json";
import { isJsonObject, parseJson } from "@drift/input/parse-json";
import { readText } from "@drift/input/read-text";
import { shortPath } from "@drift/input/short-path";
import { type Answered, column, readSample, type SampleLike } from "./checks/read-sample.ts";
import { FLAG, OBJECT, requireOptions, SHARE } from "./option-rules.ts";

/** What a regression is measured on. */
export interface Scored {
  /** `outcomes` are 1 for a pass and 0 for a failure. */
  kind: "scores" | "outcomes";
  scores: number[];
  /** The pin of the judge that gave them, if one did. */
  judge: string | null;
}

export interface Baseline extends Scored {
  format: 1;
  created: string;
  metadata: JsonObject;
  /** Of the canonical JSON of the other fields, so that a formatter does not disturb it. */
  sha256: string;
}

export interface BaselineOptions {
  metadata?: JsonObject;
  /** Replaces the file if there is one. */
  overwrite?: boolean;
  maxOutageRate?: number;
}

export type Comparable = SampleLike<number | boolean | { score: number } | { passed: boolean }>;

const RESTORE = "Restore it from git, or save a new baseline.";

/** Writes a sample's scores, or else its outcomes, to a file that carries its own hash. */
export function saveBaseline(
  path: string | URL,
  sample: Comparable,
  options: BaselineOptions = {},
): Baseline {
  requireOptions(options, { metadata: OBJECT, overwrite: FLAG, maxOutageRate: SHARE });
  const { metadata = {}, overwrite = false } = options;
  const scored = scoredOf(readSample(sample, options));
  const content = { format: 1 as const, created: new Date().toISOString(), metadata, ...scored };
  const baseline = { ...content, sha256: contentHash(content) };
  const file = fileOf(path);
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(file, `${JSON.stringify(baseline, null, 2)}\n`, { flag: overwrite ? "w" : "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    // A test that saved its own baseline on every run could never fail.
    throw new InputError("there is a baseline here already. To replace it, pass `overwrite: true`.", {
      file,
    });
  }
  return baseline;
}

/** Reads a baseline, and throws if it was edited. */
export function loadBaseline(path: string | URL): Baseline {
  const file = fileOf(path);
  const read = parseJson(readText(file), { file }, RESTORE);
  if (!isJsonObject(read) || read.format !== 1 || !Array.isArray(read.scores)) {
    throw new InputError("this is not a baseline that this version reads. Write one with saveBaseline.", {
      file,
    });
  }
  const { sha256, ...content } = read;
  if (sha256 !== contentHash(content)) {
    throw new InputError(`this baseline was edited: it does not match its hash. ${RESTORE}`, { file });
  }
  return read as unknown as Baseline;
}

export function scoredOf({ draws }: Answered): Scored {
  const judges = new Set(draws.flatMap(({ judge }) => judge ?? []));
  if (judges.size > 1) throw new InputError("The scores come from several judges. Make a sample for each.");
  const [judge = null] = judges;
  return draws.some(({ score }) => score !== null)
    ? { kind: "scores", scores: column(draws, "score"), judge }
    : { kind: "outcomes", scores: column(draws, "passed"), judge };
}

/** As short as it can be, since it may end up in a report's message. */
function fileOf(path: string | URL): string {
  return shortPath(path instanceof URL ? fileURLToPath(path) : path);
}
