import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PAGE = 4096;

/** Spoils a project's index in one of five ways. False if it has none. */
export function damageIndex(project: string, below: (limit: number) => number): boolean {
  const file = join(project, ".drift/index.sqlite");
  if (!existsSync(file)) return false;
  const bytes = readFileSync(file);
  if (bytes.length < PAGE) return false;
  const page = below(bytes.length / PAGE) * PAGE;
  const flipBits = (count: number): void => {
    for (let flipped = 0; flipped < count; flipped++) {
      const place = below(bytes.length);
      bytes.writeUInt8(bytes.readUInt8(place) ^ (1 << below(8)), place);
    }
    writeFileSync(file, bytes);
  };
  const ways = [
    () => rmSync(file),
    () => writeFileSync(file, bytes.subarray(0, below(bytes.length))),
    () => writeFileSync(file, bytes.fill(0, page, Math.min(page + PAGE, bytes.length))),
    () => flipBits(10),
    () => flipBits(100),
  ];
  ways[below(ways.length)]?.();
  return true;
}
