import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { cli: "apps/cli/src/main.ts" },
  platform: "node",
  target: "node26",
  fixedExtension: false,
  dts: false,
  // The library has a build of its own.
  clean: ["dist/*", "!dist/library"],
  logLevel: "warn",
  // These ship as hundreds of small modules. Bundled, they add far less to each command's start-up.
  deps: { alwaysBundle: [/^drizzle-orm/, /^zod/, /^yaml/], onlyBundle: false },
  // Astro compiles the templates when a site is built, so they ship as they are.
  copy: [{ from: "apps/site/src/astro", to: "dist" }],
});
