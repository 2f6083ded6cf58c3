import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of the drift package, from source or from its bundle at any depth of `dist/`. */
export const packageRoot = findRoot(dirname(fileURLToPath(import.meta.url)));

/** The workspace's inner packages have a package.json too, but only the root ships the licence. */
function findRoot(folder: string): string {
  if (["package.json", "LICENSE"].every((name) => existsSync(join(folder, name)))) return folder;
  if (dirname(folder) === folder) throw new Error("The drift package is incomplete. Install it again.");
  return findRoot(dirname(folder));
}
