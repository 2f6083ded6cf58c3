import { sha256 } from "@drift/input/content-hash";
import { InputError } from "@drift/input/input-error";
import { DamagedRecordError } from "../damaged-record-error.ts";

export const FORMAT_VERSION = 1;
const NEWLINE = 0x0a;

/** What every line of every log carries, beside the fields of its type. */
export interface LogLine {
  v: number;
  /** The SHA-256 of the line before, without its line break. Null on the first. */
  prev: string | null;
  type: string;
}

export function formatLine(prev: string | null, type: string, fields: object): string {
  const line = { v: FORMAT_VERSION, prev, type, ...fields };
  // Fields that were read from a log carry its old link. A second spread would take fifteen times as long.
  return JSON.stringify(Object.assign(line, { v: FORMAT_VERSION, prev, type }));
}

/** The whole lines of a log. One that a crash cut short has no line break, and is left out. */
export function* wholeLines(log: Buffer): Generator<Buffer> {
  let start = 0;
  for (let end = log.indexOf(NEWLINE); end >= 0; end = log.indexOf(NEWLINE, start)) {
    yield log.subarray(start, end);
    start = end + 1;
  }
}

export function* parseLog(log: Buffer, path: string): Generator<LogLine> {
  let number = 0;
  for (const bytes of wholeLines(log)) {
    number += 1;
    const line = parseLine(bytes);
    if (line === null) throw new DamagedRecordError(`${path}:${number}`, "this line is not a record");
    checkVersion(line.v, path);
    yield line;
  }
}

export function checkVersion(version: number, path: string): void {
  if (version > FORMAT_VERSION) {
    throw new InputError(`written in record format ${version} by a newer drift. Upgrade drift to read it.`, {
      file: `records/${path}`,
    });
  }
}

function parseLine(bytes: Buffer): LogLine | null {
  try {
    const line = JSON.parse(bytes.toString());
    return typeof line?.type === "string" ? line : null;
  } catch {
    return null;
  }
}

export interface Chain {
  lines: number;
  /** The hash of the last whole line. */
  last: string | null;
  /** The first line, counted from 1, that is unreadable or is not what the next one says it was. */
  broken: number | null;
}

export function followChain(log: Buffer): Chain {
  const chain: Chain = { lines: 0, last: null, broken: null };
  for (const bytes of wholeLines(log)) {
    const line = parseLine(bytes);
    if (line === null) chain.broken ??= chain.lines + 1;
    else if (line.prev !== chain.last) chain.broken ??= Math.max(chain.lines, 1);
    chain.lines += 1;
    chain.last = sha256(bytes);
  }
  return chain;
}

/** A line's own fields, without those that chain it. */
export function lineFields<Fields>({ v: _v, prev: _prev, type: _type, ...fields }: LogLine): Fields {
  return fields as Fields;
}
