import { defaultExclude, defineConfig } from "vitest/config";

const SHARED = "**/*.shared.test.ts";
const SYSTEM = "**/*.system.test.ts";

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@drift\/(site|service)\/(.+)$/, replacement: `${import.meta.dirname}/apps/$1/src/$2.ts` },
      { find: /^@drift\/([^/]+)\/(.+)$/, replacement: `${import.meta.dirname}/packages/$1/src/$2.ts` },
    ],
  },
  test: {
    maxWorkers: "100%",
    // Tests share no module state, and importing the packages anew for each file would take most of the time.
    isolate: false,
    unstubEnvs: true,
    restoreMocks: true,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      // Needs only Node.
      {
        extends: true,
        test: { name: "offline", include: ["**/*.test.ts"], exclude: [...defaultExclude, SHARED, SYSTEM] },
      },
      // Needs the public data sets beside the checkout.
      { extends: true, test: { name: "shared", include: [SHARED] } },
      // Needs other programs: Chromium, bubblewrap, actionlint.
      { extends: true, test: { name: "system", include: [SYSTEM] } },
    ],
  },
});
