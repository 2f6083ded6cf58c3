import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { sha256 } from "@drift/input/content-hash";
import { DamagedRecordError } from "../damaged-record-error.ts";
import { type FileHeader, MANIFESTS, OPEN } from "../layout.ts";
import { formatManifest, type ManifestId, type SealedFile } from "../manifest.ts";
import { freeBuffer } from "./free-buffer.ts";

/** An open file that nothing more will be written to. */
export interface EndedFile extends Pick<SealedFile, "lines" | "last" | "recovered"> {
  header: FileHeader;
  /** From the `records` folder. */
  path: string;
}

/**
 * Compresses the files into place and names them in a new manifest. The open files go last, so a kill
 * at any moment leaves every line in a file that the next writer finds.
 */
export function sealFiles(folder: string, ended: EndedFile[], parents: ManifestId[], at: string): void {
  const files = ended.map(({ header, path, ...chain }): SealedFile => {
    if (!resolve(folder, header.path).startsWith(resolve(folder) + sep)) {
      throw new DamagedRecordError(path, "this file names a place outside the record");
    }
    const log = readFileSync(join(folder, path));
    // Level 4 packs these lines within a few percent of the default level, in far less time.
    const packed = gzipSync(log, { level: 4 });
    freeBuffer(log);
    writeWhole(folder, header.path, packed);
    return { ...header, sha256: sha256(packed), bytes: packed.length, ...chain };
  });
  const attributes = ".gitattributes";
  // Git must never convert the line endings of files that are hashed byte for byte.
  if (!existsSync(join(folder, attributes))) writeWhole(folder, attributes, "* -text\n");
  const { name, text } = formatManifest(at, parents, files);
  writeWhole(folder, `${MANIFESTS}/${name}`, text);
  for (const { path } of ended) rmSync(join(folder, path));
}

function writeWhole(folder: string, path: string, content: string | Buffer): void {
  const draft = join(folder, OPEN, "sealing.tmp");
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(draft, content, { flush: true });
  renameSync(draft, join(folder, path));
}
