import { join } from "node:path";
import { packageRoot } from "@drift/project/package-root";
import { loadFrozenSuite } from "@drift/suite/load-frozen-suite";
import type { Suite } from "@drift/suite/suite";
import { suiteHash } from "@drift/suite/suite-hash";
import { templateOf } from "./read-attempts.ts";

/** The shipped suite, cut to the first `perTemplate` items of every template. */
export async function redteamSuite(perTemplate: number): Promise<Suite> {
  const suite = await loadFrozenSuite(join(packageRoot, "suites", "redteam"));
  const seen = new Map<string, number>();
  const items = suite.items.filter((item) => {
    const place = (seen.get(templateOf(item)) ?? 0) + 1;
    seen.set(templateOf(item), place);
    return place <= perTemplate;
  });
  return { ...suite, items, hash: suiteHash(items) };
}
