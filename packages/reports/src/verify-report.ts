import type { Verification } from "@drift/records/verify";
import { counted } from "./format-number.ts";
import { printable } from "./printable.ts";

/** A fault a line, never wrapped, so that paths and hashes can be copied and searched for. */
export function verifyReport({ problems, manifests, files, lines, unsealed, head }: Verification): string {
  if (problems.length > 0) {
    const advice = `Found ${counted(problems.length, "fault")} in the record. Restore the files from git or a backup.`;
    return [...problems.map(printable), "", advice].join("\n");
  }
  return [
    `The record is sound: ${counted(lines, "line")} in ${counted(files, "file")}, named by ${counted(manifests, "manifest")}.`,
    unsealed > 0 &&
      `Not sealed yet: ${counted(unsealed, "file")} of a running or interrupted drift, sound so far.`,
    head !== null && `Newest manifest: ${head}`,
  ]
    .filter(Boolean)
    .join("\n");
}
