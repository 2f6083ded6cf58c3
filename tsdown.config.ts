import { defineConfig } from "tsdown";

/** These ship as hundreds of small modules. Bundled, they add far less to start-up and to the installed size. */
const BUNDLED = ["drizzle-orm", "openai", "undici", "yaml", "zod"];
export const ALWAYS_BUNDLED = BUNDLED.map((name) => new RegExp(`^${name}(/|$)`));

export default defineConfig({
  entry: { cli: "apps/cli/src/main.ts" },
  platform: "node",
  target: "node26",
  fixedExtension: false,
  dts: false,
  // The library has a build of its own.
  clean: ["dist/*", "!dist/library"],
  logLevel: "warn",
  // Each start would scan the bundled packages' documentation.
  outputOptions: { comments: { legal: true, annotation: false, jsdoc: false } },
  deps: { alwaysBundle: ALWAYS_BUNDLED, onlyBundle: false },
  copy: [
    // Astro compiles the templates when a site is built, so they ship as they are.
    { from: "apps/site/src/astro", to: "dist" },
    ...BUNDLED.map((name) => ({ from: `node_modules/${name}/LICENSE*`, to: `dist/licenses/${name}` })),
    // drizzle is under Apache 2.0 but ships no copy of it. TypeScript's is the plain text.
    { from: "node_modules/typescript/LICENSE*", to: "dist/licenses/drizzle-orm" },
  ],
});
