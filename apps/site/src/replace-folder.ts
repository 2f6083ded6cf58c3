import { randomUUID } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync, renameSync, statSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "@drift/input/input-error";

/** Lists what a build wrote, which is all that the next build may remove. */
const RECEIPT = ".drift-site";

/**
 * Has `fill` write a new folder beside `out`, then swaps the two, so that `out` is always one whole site.
 * What someone else has added to it, such as a `CNAME` or a `.git`, is carried over.
 */
export async function replaceFolder<Result>(
  out: string,
  fill: (folder: string) => Promise<Result>,
): Promise<Result> {
  const target = existsSync(out) ? realpathSync(out) : resolve(out);
  checkReplaceable(target, out);
  await mkdir(dirname(target), { recursive: true });
  await clearAbandoned(target);
  const fresh = `${prefixOf(target)}${process.pid}.${randomUUID()}`;
  await mkdir(fresh);
  try {
    const result = await fill(fresh);
    await writeFile(join(fresh, RECEIPT), readdirSync(fresh, { recursive: true }).sort().join("\n"));
    swap(fresh, target);
    return result;
  } finally {
    await rm(fresh, { recursive: true, force: true });
    await rm(`${fresh}.old`, { recursive: true, force: true });
  }
}

function checkReplaceable(target: string, out: string): void {
  if (!existsSync(target) || existsSync(join(target, RECEIPT))) return;
  if (statSync(target).isDirectory() && readdirSync(target).length === 0) return;
  throw new InputError(
    `${out} holds something that drift did not build, so it is left alone. Give --out a new or empty folder.`,
  );
}

function prefixOf(target: string): string {
  return join(dirname(target), `.${basename(target)}.drift-build.`);
}

function swap(fresh: string, target: string): void {
  if (existsSync(target)) {
    for (const path of foreignPaths(target)) cpSync(join(target, path), join(fresh, path), KEEP_AS_IS);
    renameSync(target, `${fresh}.old`);
  }
  renameSync(fresh, target);
}

const KEEP_AS_IS = { recursive: true, force: false, verbatimSymlinks: true, preserveTimestamps: true };

function foreignPaths(target: string): string[] {
  const receipt = join(target, RECEIPT);
  const ours = new Set([RECEIPT, ...(existsSync(receipt) ? readFileSync(receipt, "utf8").split("\n") : [])]);
  const under = (folder: string): string[] =>
    readdirSync(join(target, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (!ours.has(path)) return [path];
      return entry.isDirectory() ? under(path) : [];
    });
  return under("");
}

/** Removes what killed builds left. One killed between its two renames is finished instead. */
async function clearAbandoned(target: string): Promise<void> {
  const prefix = basename(prefixOf(target));
  for (const name of readdirSync(dirname(target)).sort()) {
    if (!name.startsWith(prefix) || isRunning(Number.parseInt(name.slice(prefix.length), 10))) continue;
    const path = join(dirname(target), name);
    if (!existsSync(target) && existsSync(`${path}.old`)) renameSync(path, target);
    else await rm(path, { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
