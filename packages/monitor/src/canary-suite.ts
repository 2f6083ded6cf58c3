import { join } from "node:path";
import { packageRoot } from "@drift/project/package-root";
import type { Canary } from "@drift/project/project";
import { loadFrozenSuite } from "@drift/suite/load-frozen-suite";
import type { Suite } from "@drift/suite/suite";

/** The project's own canary prompts, or else the built-in ones. Either must be frozen. */
export function loadCanarySuite({ suite }: Canary, identities: readonly string[] = []): Promise<Suite> {
  return loadFrozenSuite(suite ?? join(packageRoot, "suites", "canary"), identities, { openPrompts: true });
}

/** Ample for the word or two that the built-in prompts ask for. */
const BUILT_IN_REPLY_TOKENS = 20;

/** How long a reply is expected to be. A project's own prompts may ask for anything, so that is not known. */
export function canaryReplyTokens({ suite }: Canary): number | undefined {
  return suite === null ? BUILT_IN_REPLY_TOKENS : undefined;
}
