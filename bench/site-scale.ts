// Times `drift site build` on a short record and a long one, both made by long-record.ts:
//   npx tsx bench/site-scale.ts ONE-YEAR TEN-YEARS [ROUNDS]
// CPU time is that of the command and of Astro's process. "Fresh" is a new checkout, which has no index yet.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const CLI = resolve(import.meta.dirname, "../dist/cli.js");

function cpuSeconds(folder: string): number {
  // Node cannot read a child's CPU time, but the shell's `times` prints it on its last line.
  const script = '"$0" "$1" site build >/dev/null && times';
  const output = execFileSync("sh", ["-c", script, process.execPath, CLI], { cwd: folder, encoding: "utf8" });
  const children = [...output.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return children.reduce((sum, [, minutes, seconds]) => sum + Number(minutes) * 60 + Number(seconds), 0);
}

function measure(project: string, rounds: number): { fresh: number; indexed: number } {
  const folder = mkdtempSync(join(tmpdir(), "drift-scale-"));
  try {
    for (const name of ["drift.yaml", "records", "suites"])
      symlinkSync(resolve(project, name), join(folder, name));
    const fresh = cpuSeconds(folder);
    const indexed = Math.min(...Array.from({ length: rounds }, () => cpuSeconds(folder)));
    const size = (path: string): number => statSync(join(folder, "site", path)).size;
    const paths = readdirSync(join(folder, "site"), { recursive: true, encoding: "utf8" });
    const megabytes = paths.reduce((sum, path) => sum + size(path), 0) / 1e6;
    const front = ["index.html", "site.css", "overdue.js", "icon.svg"].reduce(
      (sum, path) => sum + size(path),
      0,
    );
    console.log(
      `${project}: ${fresh.toFixed(1)} s fresh, ${indexed.toFixed(1)} s indexed, ` +
        `${megabytes.toFixed(0)} MB, front page ${(front / 1e3).toFixed(0)} kB`,
    );
    return { fresh, indexed };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [shortRecord, longRecord, rounds = "1"] = process.argv.slice(2);
if (!shortRecord || !longRecord) throw new Error("Give the folders of two projects, the shorter first.");
const [short, long] = [measure(shortRecord, Number(rounds)), measure(longRecord, Number(rounds))];
console.log(
  `Ratio: ${(long.fresh / short.fresh).toFixed(2)} fresh, ${(long.indexed / short.indexed).toFixed(2)} indexed`,
);
