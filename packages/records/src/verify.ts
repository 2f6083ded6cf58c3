import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { sha256 } from "@drift/input/content-hash";
import { InputError } from "@drift/input/input-error";
import { DamagedRecordError } from "./damaged-record-error.ts";
import { MANIFESTS, OPEN, recordsFolder } from "./layout.ts";
import { followChain } from "./log/log-line.ts";
import { type OpenFile, readOpenFiles } from "./log/read-file.ts";
import { listManifests, type Manifest, readManifest, type SealedFile } from "./manifest.ts";

export interface Verification {
  /** A sentence for each fault. None means that the record is sound. */
  problems: string[];
  manifests: number;
  files: number;
  lines: number;
  /** Files of a running or killed writer. Their chains hold, but no manifest names them yet. */
  unsealed: number;
  /** The newest manifest's hash. */
  head: string | null;
}

/** Checks every hash from the files alone. `head` is a manifest's hash, or its start, that must be in the record. */
export function verifyRecords(project: string, head?: string): Verification {
  if (head !== undefined && !/^[\da-f]{8,64}$/i.test(head)) {
    throw new InputError("--head takes a manifest's hash, or at least its first 8 characters.");
  }
  const folder = recordsFolder(project);
  const problems: string[] = [];
  const open = reporting(problems, () => readOpenFiles(folder)) ?? [];
  const names = listManifests(folder);
  const manifests = names.flatMap((name) => reporting(problems, () => readManifest(folder, name)) ?? []);
  const files = [
    ...new Map(manifests.flatMap((each) => each.files).map((file) => [file.path, file])).values(),
  ];
  const missing = new Set(files.filter(({ path }) => !existsSync(join(folder, path))));

  const faults = [
    ...checkLinks(manifests, new Set(names)),
    ...describeMissing(files, missing),
    ...files.flatMap((file) => (missing.has(file) ? [] : (checkFile(folder, file) ?? []))),
    ...open.flatMap((file) => checkOpenFile(file) ?? []),
    ...findStrays(
      folder,
      new Set([...files.map(({ path }) => path), ...open.map(({ header }) => header?.path)]),
    ),
  ];
  if (head !== undefined && !manifests.some(({ hash }) => hash.startsWith(head.toLowerCase()))) {
    faults.push(
      `No manifest has the hash ${head}: the newest part of the record is missing, or was rewritten.`,
    );
  }
  if (names.length + open.length + problems.length + faults.length === 0) {
    throw new InputError("There is no record here to verify. Run this in the folder that holds records/.");
  }
  return {
    problems: [...problems, ...faults],
    manifests: names.length,
    files: files.length,
    lines: files.reduce((sum, { lines }) => sum + lines, 0),
    unsealed: open.length,
    head: manifests.at(-1)?.hash ?? null,
  };
}

function reporting<T>(problems: string[], read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof DamagedRecordError)) throw error;
    problems.push(error.finding);
    return null;
  }
}

function checkLinks(manifests: Manifest[], names: Set<string>): string[] {
  const hashes = new Map(manifests.map(({ name, hash }) => [name, hash]));
  return manifests.flatMap(({ name: child, parents }) =>
    parents.flatMap(({ name, hash }) => {
      const place = `records/${MANIFESTS}/${name}`;
      if (!names.has(name)) return [`${place}: this manifest is missing, though ${child} follows it.`];
      return (hashes.get(name) ?? hash) === hash
        ? []
        : [`${place}: this is not the manifest that ${child} follows.`];
    }),
  );
}

function describeMissing(files: SealedFile[], missing: Set<SealedFile>): string[] {
  const runsLeft = new Set(files.filter((file) => !missing.has(file)).map(({ run }) => run));
  const sentences = [...missing].map(({ path, run }) =>
    run === undefined || runsLeft.has(run)
      ? `records/${path}: this file is missing.`
      : `Run ${run} is missing: all of its files are gone, such as records/${files.find((file) => file.run === run)?.path}.`,
  );
  return [...new Set(sentences)];
}

function checkFile(folder: string, file: SealedFile): string | null {
  const place = `records/${file.path}`;
  const packed = readFileSync(join(folder, file.path));
  let log: Buffer;
  try {
    // This setting reads as much of a truncated file as there is.
    log = gunzipSync(packed, { finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    return `${place}: this file was changed, and can no longer be decompressed.`;
  }
  const { lines, last, broken } = followChain(log);
  if (lines > file.lines && (broken ?? lines) >= file.lines) {
    return `${place}:${file.lines + 1}: this line was added after the file was sealed.`;
  }
  if (broken !== null) {
    return lines < file.lines
      ? `${place}:${broken}: this file was shortened from ${file.lines} lines to ${lines}, next to this line.`
      : `${place}:${broken}: this line was edited.`;
  }
  if (lines < file.lines) return `${place}: this file was shortened from ${file.lines} lines to ${lines}.`;
  if (last !== file.last) return `${place}:${lines}: this line, or one before it, was edited.`;
  if (sha256(packed) === file.sha256) return null;
  return `${place}: this file was ${packed.length < file.bytes ? "shortened or " : ""}rewritten, though its lines hold.`;
}

function checkOpenFile({ path, log }: OpenFile): string | null {
  const { broken } = followChain(log);
  return broken === null ? null : `records/${path}:${broken}: this line was edited.`;
}

function findStrays(folder: string, named: Set<string | undefined>): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => /\.jsonl(\.gz)?$/.test(path) && !path.startsWith(`${OPEN}/`) && !named.has(path))
    .sort()
    .map(
      (path) => `records/${path}: no manifest names this file. It was added, or its manifest was removed.`,
    );
}
