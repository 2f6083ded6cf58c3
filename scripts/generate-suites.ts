import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freezeSuite } from "@drift/suite/freeze-suite";
import { coreFiles } from "@drift/suite/generators/core-files";
import { redteamFiles } from "@drift/suite/generators/redteam/redteam-files";

for (const [suite, files] of Object.entries({ core: coreFiles(), redteam: redteamFiles() })) {
  const folder = join(import.meta.dirname, "..", "suites", suite);
  await mkdir(folder, { recursive: true });
  for (const [name, text] of files) await writeFile(join(folder, name), text);

  const { items, hash, edits } = await freezeSuite(folder);
  console.log([...(edits ?? []), `Froze ${items.length} items of ${suite} as ${hash}.`].join("\n"));
}
