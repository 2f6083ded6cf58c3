import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freezeSuite } from "@drift/suite/freeze-suite";
import { coreFiles } from "@drift/suite/generators/core-files";

const folder = join(import.meta.dirname, "..", "suites", "core");
await mkdir(folder, { recursive: true });
for (const [name, text] of coreFiles()) await writeFile(join(folder, name), text);

const { items, hash, edits } = await freezeSuite(folder);
console.log([...(edits ?? []), `Froze ${items.length} items as ${hash}.`].join("\n"));
