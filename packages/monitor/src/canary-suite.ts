import { join } from "node:path";
import { packageRoot } from "@drift/project/package-root";
import type { Canary } from "@drift/project/project";
import { loadFrozenSuite } from "@drift/suite/load-frozen-suite";
import type { Suite } from "@drift/suite/suite";

/** The project's own canary prompts, or else the built-in ones. Either must be frozen. */
export function loadCanarySuite({ suite }: Canary, identities: readonly string[] = []): Promise<Suite> {
  return loadFrozenSuite(suite ?? join(packageRoot, "suites", "canary"), identities, { openPrompts: true });
}
