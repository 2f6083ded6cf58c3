import { isAbsolute, relative } from "node:path";

/** A path as messages show it: from the current folder when it is inside it. */
export function shortPath(path: string): string {
  const short = relative(process.cwd(), path);
  return short.startsWith("..") || isAbsolute(short) ? path : short || ".";
}
