import type { Grade } from "@drift/graders/grading";
import type { Call, Regrade } from "./call.ts";
import { DATA_KEY, DataKey } from "./data-key.ts";
import type { EntryKind } from "./entry-kind.ts";
import { RecordIndex } from "./index/record-index.ts";
import { ensureIdentity } from "./keyring.ts";
import { callsHeader, ledgerHeader, recordsFolder, suiteHeader } from "./layout.ts";
import type { LogAppender } from "./log/log-appender.ts";
import { OpenLogs } from "./log/open-logs.ts";
import { indexFile } from "./open-records.ts";
import { RecordView } from "./record-view.ts";
import type { Records } from "./records.ts";
import { sealCall, sealItem } from "./sealing.ts";
import type { Secrecy } from "./secrecy.ts";
import { steadyClock } from "./steady-clock.ts";
import type { StoredItem, StoredSuite } from "./stored-suite.ts";
import { takeWriterLock } from "./writer-lock.ts";

export interface WriterOptions {
  now?: () => Date;
  /** The age public keys to encrypt to. Without any: those that the record last used, or else the user's own. */
  recipients?: string[];
  env?: Record<string, string | undefined>;
  /** Told where the user's key is, if one has to be made. */
  onKeyCreated?: (file: string) => void;
}

/** Runs `work` as the project's only writer, and seals what it wrote, however it ends. */
export async function withWriter<T>(
  project: string,
  options: WriterOptions,
  work: (writer: Writer) => T | Promise<T>,
): Promise<T> {
  const unlock = takeWriterLock(project);
  const index = new RecordIndex(recordsFolder(project), indexFile(project));
  try {
    const writer = new Writer(recordsFolder(project), index, options);
    try {
      return await work(writer);
    } finally {
      await writer.checkpoint();
    }
  } finally {
    index.close();
    unlock();
  }
}

/** Appends to a project's record. Nothing is ever edited or deleted. */
export class Writer {
  readonly now: () => Date;
  readonly #view: RecordView;
  readonly #logs: OpenLogs;
  #key: Promise<DataKey> | undefined;

  constructor(
    folder: string,
    index: RecordIndex,
    private readonly options: WriterOptions,
  ) {
    this.now = options.now ?? steadyClock();
    this.#logs = new OpenLogs(folder, index);
    this.#logs.recover(this.now().toISOString());
    this.#view = new RecordView(folder, index, this.#logs.extent);
  }

  /** The record, with all that this writer has added so far. */
  get records(): Records {
    return this.#view;
  }

  note<Fields extends object>(kind: EntryKind<Fields>, fields: NoInfer<Fields>): void {
    const at = this.now().toISOString();
    const ledger = this.#logs.appender("ledger", (unique) => ledgerHeader(at, unique));
    ledger.append(kind.type, { at, ...fields });
    ledger.flush();
  }

  /** Stores a suite unless the record has it. Call it before noting the run that uses it. */
  async storeSuite({ name, hash, items }: StoredSuite): Promise<void> {
    const stored = this.#view.findSuite(hash);
    if (stored && countKnown(stored.items) >= countKnown(items)) return;
    const key = items.some((item) => item.held_out && isKnown(item)) ? await this.#dataKey() : null;
    const log = this.#logs.appender(`suite ${hash}`, (unique) => suiteHeader(hash, unique));
    log.append("suite", { name, hash });
    for (const item of items)
      log.append("item", key && item.held_out && isKnown(item) ? sealItem(item, key) : item);
    await this.checkpoint();
  }

  async appendCall(call: Call, secrecy: Secrecy): Promise<void> {
    const hasText = call.text !== null || call.body !== null || call.error !== undefined;
    const line =
      secrecy !== "none" && hasText ? sealCall(call, await this.#dataKey(), secrecy === "all") : call;
    this.#armLog(call.run, call.arm, `s${call.sitting}`).append("call", line);
  }

  appendRegrade({ run, arm, item, sitting, repeat, sealed }: Call, grade: Grade): void {
    // What was extracted from a sealed answer would give it away.
    const regrade: Regrade = { item, sitting, repeat, grade: sealed ? { ...grade, extracted: null } : grade };
    this.#armLog(run, arm, "regrade").append("regrade", regrade);
  }

  /** Seals every open file and writes the manifest that names them. */
  async checkpoint(): Promise<void> {
    this.#logs.seal(this.now().toISOString());
  }

  #armLog(run: string, arm: string, part: string): LogAppender {
    return this.#logs.appender(`${run}\n${arm}\n${part}`, (unique) => callsHeader(run, arm, part, unique));
  }

  #dataKey(): Promise<DataKey> {
    this.#key ??= this.#recipients().then(async (recipients) => {
      const key = await DataKey.create(recipients);
      this.note(DATA_KEY, key.wrapped);
      return key;
    });
    return this.#key;
  }

  async #recipients(): Promise<string[]> {
    const { recipients = [], env = process.env, onKeyCreated } = this.options;
    if (recipients.length > 0) return recipients;
    const [last] = this.records.entries(DATA_KEY, { last: 1 });
    if (last) return last.recipients;
    const { recipient, file, created } = await ensureIdentity(env);
    if (created) onKeyCreated?.(file);
    return [recipient];
  }
}

/** Whether more than its label is known: a suite read without its key has only labels for held-out items. */
function isKnown(item: StoredItem): boolean {
  return item.input !== undefined || item.expected !== undefined || item.sealed !== undefined;
}

function countKnown(items: StoredItem[]): number {
  return items.filter(isKnown).length;
}
