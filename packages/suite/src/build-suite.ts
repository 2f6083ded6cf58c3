import type { Json } from "@drift/input/json";
import { Problems } from "@drift/input/problems";
import { assembleSuite } from "./assemble-suite.ts";
import type { Case } from "./case-schema.ts";
import type { Suite } from "./suite.ts";
import type { SuiteOptions } from "./to-item.ts";

/** A case with the keys that it would have in a suite file. */
export type SuiteCase = Omit<Case, "expected" | "block"> & { expected?: Json; block?: string | null };

/** A suite made in code. It is checked and hashed exactly as if its cases had been read from a file. */
export function buildSuite(
  name: string,
  cases: readonly SuiteCase[],
  { publish = false, ...options }: SuiteOptions & { publish?: boolean } = {},
): Suite {
  const written = cases.map((value, index) => ({
    value,
    settings: { publish },
    placeOf: () => ({ file: `${name}, case ${index + 1}` }),
  }));
  return assembleSuite({ name, path: name, cases: written, locked: [] }, new Problems(), options).suite;
}
