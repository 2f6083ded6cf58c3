import { execFile } from "node:child_process";
import { cp, mkdir, mkdtemp, realpath, rm, symlink, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { printableLines } from "@drift/reports/printable";
import type { Frame, Page } from "./page.ts";

/** Beside this file in the sources, and beside its bundle in `dist/`. */
const TEMPLATES = fileURLToPath(new URL("./astro", import.meta.url));

/**
 * Has Astro turn the pages into HTML in `out`. It builds in a scratch folder,
 * because an installed package may be read-only and is shared between projects.
 */
export async function renderPages(frame: Frame, pages: Iterable<Page>, out: string): Promise<number> {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), "drift-site-")));
  try {
    await cp(TEMPLATES, join(scratch, "src"), { recursive: true });
    await symlink(modulesFolder(), join(scratch, "node_modules"), "junction");
    await writeFile(join(scratch, "package.json"), '{"type":"module"}');
    const written = await writePages(join(scratch, "data"), frame, pages);
    await promisify(execFile)(process.execPath, ["src/build.mjs"], {
      cwd: scratch,
      // No key of the caller's reaches the templates or Vite.
      env: { PATH: process.env.PATH, ASTRO_TELEMETRY_DISABLED: "1", NODE_ENV: "production" },
    });
    await cp(join(scratch, "built"), out, { recursive: true });
    return written;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** The `node_modules` that holds Astro, and under pnpm its dependencies too. */
function modulesFolder(): string {
  return dirname(dirname(createRequire(import.meta.url).resolve("astro/package.json")));
}

/** A file a page, so that neither process holds the whole site. */
async function writePages(folder: string, frame: Frame, pages: Iterable<Page>): Promise<number> {
  await mkdir(folder);
  const paths: string[] = [];
  for (const page of pages) {
    await writeFile(join(folder, `${paths.length}.json`), JSON.stringify(page, showControls));
    paths.push(page.path);
  }
  await writeFile(join(folder, "site.json"), JSON.stringify({ frame, paths }, showControls));
  return paths.length;
}

/** Every string passes here on its way to a template, so none can reorder or hide the text around it. */
function showControls(_key: string, value: unknown): unknown {
  return typeof value === "string" ? printableLines(value).join("\n") : value;
}
