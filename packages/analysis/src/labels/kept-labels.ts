import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@drift/input/content-hash";
import { LOCAL_FOLDER, localFolder } from "@drift/records/layout";
import type { Writer } from "@drift/records/writer";
import { type Label, readingKey } from "./label.ts";
import { noteLabels } from "./note-labels.ts";

/** Labels that wait on disk to enter the record, so that a person who reads does not hold the writer's lock. */
export class KeptLabels {
  readonly #folder: string;

  constructor(private readonly project: string) {
    this.#folder = join(project, LOCAL_FOLDER, "labels");
  }

  get any(): boolean {
    return this.#files().length > 0;
  }

  /** It replaces an earlier label of the same reading. */
  keep(label: Label): void {
    const file = join(this.#folder, sha256(label.kind + readingKey(label)));
    localFolder(this.project);
    mkdirSync(this.#folder, { recursive: true });
    writeFileSync(`${file}.tmp`, JSON.stringify(label), { flush: true });
    renameSync(`${file}.tmp`, `${file}.json`);
  }

  record(writer: Writer): void {
    const files = this.#files();
    const labels = files.map((file): Label => JSON.parse(readFileSync(file, "utf8")));
    for (const kind of new Set(labels.map((label) => label.kind))) {
      const ofKind = labels.filter((label) => label.kind === kind);
      noteLabels(writer, kind, ofKind);
    }
    for (const file of files) rmSync(file);
  }

  #files(): string[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names.filter((name) => name.endsWith(".json")).map((name) => join(this.#folder, name));
  }
}
