import { chooseSuites } from "@drift/project/choose-suites";
import { readIdentities } from "@drift/records/keyring";
import { counted } from "@drift/reports/format-number";
import { printable } from "@drift/reports/printable";
import { freezeSuite } from "@drift/suite/freeze-suite";

export async function run(
  named: string | undefined,
  { canary = false }: { canary?: boolean },
): Promise<undefined> {
  for (const { path, options } of chooseSuites(".", named, canary)) {
    const { name, hash, items, locked, lockFile, edits } = await freezeSuite(
      path,
      readIdentities(process.env),
      options,
    );
    const lines = [
      `Froze ${name}: ${counted(items.length + locked.length, "item")}, hash ${hash}`,
      ...(edits ?? []),
      ...(locked.length > 0
        ? [`Held-out items that no key here opens stay as they were: ${locked.length}.`]
        : []),
      edits?.length === 0 ? "No item has changed." : `Commit ${lockFile} with the suite.`,
    ];
    console.log(lines.map((line) => printable(line)).join("\n"));
  }
}
