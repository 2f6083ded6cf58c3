import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@drift/input/input-error";
import type { JsonObject } from "@drift/input/json";
import { shortPath } from "@drift/input/short-path";
import { LogAppender } from "@drift/records/log/log-appender";
import { parseLog } from "@drift/records/log/log-line";
import { OBJECT, requireValue, TEXT } from "../option-rules.ts";
import { makeSeal, readLogs, SEAL } from "./seal.ts";
import { type Verification, verifyEvidence } from "./verify-evidence.ts";

export interface EvidenceEntry {
  /** `sample`, `check`, `judge`, `verdict`, or a type of your own. */
  type: string;
  at: string;
  data: JsonObject;
}

/**
 * A folder of hash-chained JSON Lines that can only be added to. Each instance writes a file of its own,
 * so parallel test workers need no lock, and branches merge without conflict.
 */
export class EvidenceLog {
  readonly #folder: string;
  #appender: LogAppender | null = null;

  constructor(folder: string | URL) {
    this.#folder = resolve(folder instanceof URL ? fileURLToPath(folder) : folder);
  }

  append(type: string, data: object): void {
    requireValue("The type", type, [`text other than "${SEAL}"`, (each) => TEXT[1](each) && each !== SEAL]);
    requireValue("The data", data, OBJECT);
    // Data that JSON cannot hold throws here, before anything is written.
    (this.#appender ?? this.#open()).append(type, { at: new Date().toISOString(), data });
  }

  /** Every writer's entries, or those of one type, oldest first. Throws if the log is damaged. */
  read(type?: string): EvidenceEntry[] {
    const logs = readLogs(this.#folder);
    const [problem] = verifyEvidence(logs, undefined).problems;
    if (problem !== undefined) {
      throw new InputError(`${problem} Restore it from git or a backup.`, { file: shortPath(this.#folder) });
    }
    return [...logs]
      .flatMap(([name, log]) => [...parseLog(log, name)] as unknown as EvidenceEntry[])
      .filter((line) => line.type !== SEAL && (type === undefined || line.type === type))
      .map((line) => ({ type: line.type, at: line.at, data: line.data }))
      .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  }

  /** Seals all that was written so far, and returns a hash to keep elsewhere, for `verify`. */
  seal(): string {
    this.close();
    const head = this.#open().last as string;
    this.close();
    return head;
  }

  /** Checks every chain and seal. With a hash from `seal`, nothing from before it can be missing unnoticed. */
  verify(head?: string): Verification {
    const logs = readLogs(this.#folder);
    if (logs.size > 0) return verifyEvidence(logs, head);
    return { intact: false, problems: ["There is no evidence in this folder."], files: 0, lines: 0 };
  }

  /** Releases the file. Appending again starts another. */
  close(): void {
    this.#appender?.flush();
    this.#appender?.close();
    this.#appender = null;
  }

  #open(): LogAppender {
    const at = new Date().toISOString();
    const seal = makeSeal(this.#folder);
    const name = `${at.replace(/[-:.]/g, "")}-${randomBytes(6).toString("hex")}.jsonl`;
    const appender = new LogAppender(join(this.#folder, name));
    appender.append(SEAL, { at, ...seal });
    // On Windows git would change the line endings, and with them every hash.
    if (seal.files.length === 0)
      writeFileSync(join(this.#folder, ".gitattributes"), "*.jsonl -text\n", { flag: "a" });
    this.#appender = appender;
    return appender;
  }
}
