import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { sha256 } from "@drift/input/content-hash";
import { DamagedRecordError } from "../damaged-record-error.ts";
import { type FileHeader, listFolder, OPEN } from "../layout.ts";
import type { SealedFile } from "../manifest.ts";
import { freeBuffer } from "./free-buffer.ts";
import { type LogLine, lineFields, parseLog } from "./log-line.ts";

const LARGEST_CHUNK = 16_000_000;

export interface OpenFile {
  /** From the `records` folder. */
  path: string;
  /** Null if its writer died before the first line was whole. */
  header: FileHeader | null;
  log: Buffer;
}

/** The lines of a sealed file, which must be the one that its manifest names. */
export function readSealed(folder: string, file: Pick<SealedFile, "path" | "sha256">): Iterable<LogLine> {
  const path = join(folder, file.path);
  if (!existsSync(path)) throw new DamagedRecordError(file.path, "this file is missing");
  const bytes = readFileSync(path);
  if (sha256(bytes) !== file.sha256) throw new DamagedRecordError(file.path, "this file was changed");
  return parseAndFree(gunzipSync(bytes, { chunkSize: chunkFor(bytes) }), file.path);
}

function* parseAndFree(log: Buffer<ArrayBuffer>, path: string): Generator<LogLine> {
  yield* parseLog(log, path);
  freeBuffer(log);
}

/** A gzip file ends with its unpacked size (RFC 1952). One chunk just over that needs no copy and wastes nothing. */
function chunkFor(packed: Buffer): number {
  return Math.min(packed.readUInt32LE(packed.length - 4), LARGEST_CHUNK) + constants.Z_MIN_CHUNK;
}

export function readOpenFiles(folder: string): OpenFile[] {
  return listFolder(join(folder, OPEN), ".jsonl").flatMap((name) => {
    const path = `${OPEN}/${name}`;
    try {
      const log = readFileSync(join(folder, path));
      const [first] = parseLog(log, path);
      return [{ path, header: first ? lineFields<FileHeader>(first) : null, log }];
    } catch (error) {
      // A live writer sealed it just now, so a manifest names it.
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
      throw error;
    }
  });
}
