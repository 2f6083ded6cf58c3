import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@drift/input/content-hash";
import { wholeLines } from "@drift/records/log/log-line";

/** A chain cannot show that its last lines, or all of it, were removed. A seal in another file does. */
export interface Seal {
  /** How each file began when the seal was made. Those that earlier seals cover in full are left out. */
  files: { name: string; bytes: number; sha256: string }[];
}

export const SEAL = "seal";

/** Each writer's whole lines, by the name of its file. */
export function readLogs(folder: string): Map<string, Buffer> {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^[^.].*\.jsonl$/.test(name)) : [];
  return new Map(
    names.sort().map((name) => {
      const log = readFileSync(join(folder, name));
      return [name, log.subarray(0, log.lastIndexOf("\n") + 1)];
    }),
  );
}

/** The seals that can be read, with their lines' hashes. Other lines are not parsed, so this is quick. */
export function* sealsIn(logs: Map<string, Buffer>): Generator<Seal & { hash: string }> {
  for (const log of logs.values()) {
    for (const line of wholeLines(log)) {
      if (!line.subarray(0, 100).includes(`"type":"${SEAL}"`)) continue;
      try {
        const { type, files } = JSON.parse(line.toString());
        if (type === SEAL) yield { files: [...files], hash: sha256(line) };
      } catch {
        // Following the chain finds this line.
      }
    }
  }
}

/** How many bytes of each file some seal covers. */
function sealedBytes(logs: Map<string, Buffer>): Map<string, number> {
  const sealed = new Map<string, number>();
  for (const { files } of sealsIn(logs)) {
    for (const { name, bytes } of files) sealed.set(name, Math.max(bytes, sealed.get(name) ?? 0));
  }
  return sealed;
}

export function makeSeal(folder: string): Seal {
  const logs = readLogs(folder);
  const sealed = sealedBytes(logs);
  const grown = [...logs].filter(([name, log]) => log.length > (sealed.get(name) ?? 0));
  return { files: grown.map(([name, log]) => ({ name, bytes: log.length, sha256: sha256(log) })) };
}
