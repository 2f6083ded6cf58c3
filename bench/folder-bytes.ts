import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** The sum of its files' lengths. Links are not followed. */
export function folderBytes(folder: string): number {
  return readdirSync(folder, { withFileTypes: true }).reduce((sum, entry) => {
    const path = join(folder, entry.name);
    return sum + (entry.isDirectory() ? folderBytes(path) : lstatSync(path).size);
  }, 0);
}
