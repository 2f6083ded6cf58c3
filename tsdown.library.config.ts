import { defineConfig } from "tsdown";
import { ALWAYS_BUNDLED } from "./tsdown.config.ts";

// Apart from the command's build, which is run far more often and would be slowed by the types.
export default defineConfig({
  entry: { index: "packages/assert/src/library.ts", vitest: "packages/assert/src/vitest.ts" },
  outDir: "dist/library",
  platform: "node",
  target: "node26",
  fixedExtension: false,
  dts: true,
  logLevel: "warn",
  checks: { pluginTimings: false },
  deps: { alwaysBundle: ALWAYS_BUNDLED, neverBundle: ["vitest"], onlyBundle: false },
});
