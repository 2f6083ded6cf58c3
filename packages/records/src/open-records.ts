import { existsSync } from "node:fs";
import { join } from "node:path";
import { IN_MEMORY, RecordIndex } from "./index/record-index.ts";
import { localFolder, recordsFolder } from "./layout.ts";
import { parseLog } from "./log/log-line.ts";
import { readOpenFiles } from "./log/read-file.ts";
import { RecordView } from "./record-view.ts";
import type { Records } from "./records.ts";

/**
 * A project's record as it stands now, including what a running or killed writer has not sealed.
 * Without `trustIndex`, everything is read afresh from the files and nothing is written.
 */
export function openRecords(project: string, { trustIndex = true } = {}): Records {
  const folder = recordsFolder(project);
  // The open files come first, so that one which is sealed meanwhile is found in a manifest.
  const open = readOpenFiles(folder);
  const index = new RecordIndex(folder, trustIndex && existsSync(folder) ? indexFile(project) : IN_MEMORY);
  const scope = index.sync();
  const unsealed = open.flatMap(({ header, path, log }) =>
    header === null || index.files(scope, { path: header.path }).length > 0
      ? []
      : [{ header, path, bytes: () => log.length, lines: () => parseLog(log, path) }],
  );
  return new RecordView(folder, index, { scope, unsealed });
}

export function indexFile(project: string): string {
  try {
    return join(localFolder(project), "index.sqlite");
  } catch {
    // A project on a read-only disk can still be read.
    return IN_MEMORY;
  }
}
