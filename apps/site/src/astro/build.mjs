// Runs in a process of its own, in a scratch copy of this folder: Astro works in the current folder.
import { resolve } from "node:path";
import { build } from "astro";
import { passthroughImageService } from "astro/config";

await build({
  configFile: false,
  root: process.cwd(),
  srcDir: "./src",
  publicDir: "./src/public",
  outDir: "./built",
  cacheDir: "./cache",
  logLevel: "error",
  // Squeezing would also drop the spaces between words that the templates put on separate lines.
  compressHTML: false,
  image: { service: passthroughImageService() },
  vite: { cacheDir: resolve("cache/vite"), css: { postcss: {} } },
});
