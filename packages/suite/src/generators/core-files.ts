import { generateCore } from "./core.ts";

const SETTINGS = `# Written by scripts/generate-suites.ts. The cases are in the JSON Lines files beside this one.
name: core
publish: true
`;

/** The text of each file of `suites/core`, by name. */
export function coreFiles(): Map<string, string> {
  const files = new Map([["suite.yaml", SETTINGS]]);
  for (const row of generateCore()) {
    const name = `${row.block}.jsonl`;
    files.set(name, `${files.get(name) ?? ""}${JSON.stringify(row)}\n`);
  }
  return files;
}
