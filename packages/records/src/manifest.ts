import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@drift/input/content-hash";
import { DamagedRecordError } from "./damaged-record-error.ts";
import { type FileHeader, listFolder, MANIFESTS } from "./layout.ts";
import { checkVersion, FORMAT_VERSION } from "./log/log-line.ts";

export interface SealedFile extends FileHeader {
  sha256: string;
  bytes: number;
  lines: number;
  /** The hash of its last line. */
  last: string | null;
  /** Cut short: its writer was killed, or could not write. */
  recovered?: true;
}

/** A manifest's file name and hash. Names sort so that each comes after those it follows. */
export interface ManifestId {
  name: string;
  hash: string;
}

export interface Manifest extends ManifestId {
  at: string;
  parents: ManifestId[];
  files: SealedFile[];
}

const HEIGHT_DIGITS = 8;

export function listManifests(folder: string): string[] {
  return listFolder(join(folder, MANIFESTS), ".json");
}

export function formatManifest(
  at: string,
  parents: ManifestId[],
  files: SealedFile[],
): { name: string; text: string } {
  const text = `${JSON.stringify({ v: FORMAT_VERSION, at, parents, files }, null, 1)}\n`;
  // The order comes from the chain and not from the clock, which may jump.
  const height = 1 + Math.max(0, ...parents.map(({ name }) => Number.parseInt(name, 10)));
  return { name: String(height).padStart(HEIGHT_DIGITS, "0") + nameEnding(sha256(text)), text };
}

export function readManifest(folder: string, name: string): Manifest {
  const path = `${MANIFESTS}/${name}`;
  const bytes = readFileSync(join(folder, path));
  const hash = sha256(bytes);
  if (!name.endsWith(nameEnding(hash))) throw new DamagedRecordError(path, "this manifest was edited");
  const { v, at, parents, files } = JSON.parse(bytes.toString());
  checkVersion(v, path);
  return { name, hash, at, parents, files };
}

/** The name carries the hash, so that an edit shows even in the newest manifest, which no other names. */
function nameEnding(hash: string): string {
  return `-${hash.slice(0, 16)}.json`;
}
