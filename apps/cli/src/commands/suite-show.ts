import { basename } from "node:path";
import { chooseSuites } from "@drift/project/choose-suites";
import { readIdentities } from "@drift/records/keyring";
import { printable } from "@drift/reports/printable";
import { type InspectedSuite, inspectSuite } from "@drift/suite/inspect-suite";

export async function run(
  named: string | undefined,
  { canary = false }: { canary?: boolean },
): Promise<undefined> {
  const suites: string[] = [];
  for (const { path, options } of chooseSuites(".", named, canary)) {
    const lines = describe(await inspectSuite(path, readIdentities(process.env), options));
    suites.push(lines.map((line) => printable(line)).join("\n"));
  }
  console.log(suites.join("\n\n"));
}

function describe({ name, hash, items, locked, publish, files, edits }: InspectedSuite): string[] {
  const all = [...items, ...locked];
  const heldOut = all.filter((item) => item.held_out).length;
  const unopened = locked.length > 0 ? `; no key here opens ${locked.length}` : "";
  return [
    `Suite    ${name}`,
    `Files    ${files.map((file) => basename(file)).join(", ")}`,
    `Items    ${all.length}, of which ${heldOut} held out${unopened}`,
    `Blocks   ${tally(all.map(({ block }) => block ?? "(none)"))}`,
    `Scoring  ${tally(items.map(({ scoring, expected }) => (scoring === "exact_match" && expected === null ? "not graded" : scoring)))}`,
    `Text     ${publish ? "may be published, except for held-out items" : "is never published"}`,
    `Hash     ${hash}`,
    `Frozen   ${edits === null ? "no" : edits.length === 0 ? "yes" : "yes, but edited since:"}`,
    ...(edits ?? []),
  ];
}

function tally(names: string[]): string {
  const counts = new Map<string, number>();
  for (const name of names.toSorted()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => `${name} ${count}`).join(", ");
}
