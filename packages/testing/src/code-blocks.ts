import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { packageRoot } from "@drift/project/package-root";

/** The fenced examples in one language on a page of the manual, such as `docs/gate.md`. */
export function codeBlocks(page: string, language: string): string[] {
  const text = readFileSync(resolve(packageRoot, page), "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"))].map(
    ([, code = ""]) => code,
  );
}
