import { randomBytes } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DamagedRecordError } from "../damaged-record-error.ts";
import type { RecordIndex } from "../index/record-index.ts";
import { type FileHeader, OPEN } from "../layout.ts";
import type { Extent } from "../record-view.ts";
import { LogAppender } from "./log-appender.ts";
import { followChain, parseLog } from "./log-line.ts";
import { readOpenFiles } from "./read-file.ts";
import { type EndedFile, sealFiles } from "./seal-files.ts";

/** A longer log goes on in a new file, which bounds the memory that reading takes, and suits git hosts. */
const MOST_CHARACTERS = 8_000_000;

interface OpenLog {
  header: FileHeader;
  path: string;
  appender: LogAppender;
}

/** The files that one writer has open, and the step that seals them. */
export class OpenLogs {
  readonly extent: Extent;
  readonly #writer = randomBytes(5).toString("hex");
  readonly #current = new Map<string, OpenLog>();
  readonly #all: OpenLog[] = [];
  /** They stay here if sealing fails, as on a full disk, so that no later file is sealed ahead of them. */
  #ended: EndedFile[] = [];
  #count = 0;

  constructor(
    private readonly folder: string,
    private readonly index: RecordIndex,
  ) {
    this.extent = { scope: index.sync(), unsealed: [] };
  }

  /** The log for `stream`, which is begun with `describe`'s header if there is none. */
  appender(stream: string, describe: (unique: string) => FileHeader): LogAppender {
    const current = this.#current.get(stream);
    if (current && (current.appender.size < MOST_CHARACTERS || current.header.suite)) return current.appender;
    this.#count += 1;
    const unique = `${this.#writer}-${String(this.#count).padStart(4, "0")}`;
    const header = describe(unique);
    const path = `${OPEN}/${unique}.jsonl`;
    const appender = new LogAppender(join(this.folder, path));
    appender.append("file", header);
    const log = { header, path, appender };
    this.#current.set(stream, log);
    this.#all.push(log);
    this.extent.unsealed.push({
      header,
      path,
      bytes: () => appender.size,
      lines: () => parseLog(readFileSync(appender.file), path),
    });
    return appender;
  }

  seal(at: string): void {
    this.#current.clear();
    for (const { header, path, appender } of this.#all.splice(0)) {
      appender.close();
      const { lines, last, failed } = appender;
      this.#ended.push({ header, path, lines, last, ...(failed && { recovered: true }) });
    }
    this.#seal(at);
  }

  /** Seals what a killed writer left, byte for byte. */
  recover(at: string): void {
    for (const { header, path, log } of readOpenFiles(this.folder)) {
      if (header === null || this.index.files(this.extent.scope, { path: header.path }).length > 0) {
        // Either it holds nothing, or its sealed copy is already in a manifest.
        rmSync(join(this.folder, path));
        continue;
      }
      const { lines, last, broken } = followChain(log);
      if (broken !== null) throw new DamagedRecordError(`${path}:${broken}`, "this line was edited");
      this.#ended.push({ header, path, lines, last, recovered: true });
    }
    this.#seal(at);
  }

  #seal(at: string): void {
    if (this.#ended.length === 0) return;
    sealFiles(this.folder, this.#ended, this.extent.scope.heads, at);
    this.#ended = [];
    this.extent.scope = this.index.sync();
    this.extent.unsealed = [];
  }
}
