import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { RunSummary } from "@drift/analysis/run-summary";
import type { Call } from "@drift/records/call";

export type SeenLine = { type: string; summary?: RunSummary } & Partial<Call>;

/** Remembers every whole line that a record has held. It reads the files itself, to share no fault with drift. */
export class Witness {
  readonly lines: SeenLine[] = [];
  /** By the name that a log has, or will have once it is sealed. */
  readonly #logs = new Map<string, string>();
  readonly #files = new Map<string, { stamp: string; name: string; text: string }>();

  constructor(private readonly folder: string) {}

  /** Returns the lines that are new, and throws if any that was seen before is gone or changed. */
  look(): SeenLine[] {
    const paths = existsSync(this.folder)
      ? readdirSync(this.folder, { recursive: true, encoding: "utf8" })
      : [];
    const logs = paths.filter((path) => /\.jsonl(\.gz)?$/.test(path)).map((path) => this.#read(path));
    const present = new Set(logs.map(({ name }) => name));
    for (const name of this.#logs.keys()) assert(present.has(name), `${name} is gone.`);
    const before = this.lines.length;
    for (const { name, text } of logs) {
      const known = this.#logs.get(name) ?? "";
      if (text === known) continue;
      assert(text.startsWith(known), `${name} has lost or changed a line.`);
      this.#logs.set(name, text);
      for (const line of text.slice(known.length, -1).split("\n")) this.lines.push(JSON.parse(line));
    }
    return this.lines.slice(before);
  }

  #read(path: string): { name: string; text: string } {
    const file = join(this.folder, path);
    const { size, ctimeMs } = statSync(file);
    const stamp = `${size} ${ctimeMs}`;
    const known = this.#files.get(path);
    if (known?.stamp === stamp) return known;
    const all = (path.endsWith(".gz") ? gunzipSync(readFileSync(file)) : readFileSync(file)).toString();
    const text = all.slice(0, all.lastIndexOf("\n") + 1);
    const read = { stamp, name: text && JSON.parse(text.slice(0, text.indexOf("\n"))).path, text };
    this.#files.set(path, read);
    return read;
  }
}
