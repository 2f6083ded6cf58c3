import { sha256 } from "@drift/input/content-hash";
import { followChain } from "@drift/records/log/log-line";
import { sealsIn } from "./seal.ts";

export interface Verification {
  intact: boolean;
  /** Each names a file, and a line where it can. */
  problems: string[];
  files: number;
  lines: number;
}

export function verifyEvidence(logs: Map<string, Buffer>, head: string | undefined): Verification {
  const problems = new Map<string, string>();
  const seals = [...sealsIn(logs)];
  for (const sealed of seals.flatMap(({ files }) => files)) {
    const log = logs.get(sealed.name);
    if (log === undefined) problems.set(sealed.name, `${sealed.name}: this file is missing.`);
    else if (sha256(log.subarray(0, sealed.bytes)) !== sealed.sha256) {
      problems.set(sealed.name, `${sealed.name}: this file was changed or shortened after it was sealed.`);
    }
  }
  let lines = 0;
  for (const [name, log] of logs) {
    const chain = followChain(log);
    lines += chain.lines;
    if (chain.broken !== null)
      problems.set(name, `${name}:${chain.broken}: a line was changed or removed here.`);
  }
  if (head !== undefined && !seals.some(({ hash }) => hash === head)) {
    problems.set("", "No seal has the hash that was given: the newest evidence was changed or removed.");
  }
  return { intact: problems.size === 0, problems: [...problems.values()], files: logs.size, lines };
}
