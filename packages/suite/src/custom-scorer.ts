import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { quote } from "@drift/input/quote";

/** Where a suite's `custom_scorer` points. */
export interface CustomScorer {
  language: "javascript" | "python";
  /** A file's absolute path, or the name of a module that Python can import. */
  target: string;
  /** The function that it exports. */
  name: string;
  /** The suite's folder. */
  folder: string;
}

const EXAMPLE = 'such as "./scorer.mjs:score" or "./scorer.py:score"';

/** Reads `target:name`, with a path from the suite's folder or else the current one. Gives a fault as text. */
export function findCustomScorer(written: unknown, suitePath: string): CustomScorer | string {
  if (typeof written !== "string") return `custom scoring needs a "custom_scorer", ${EXAMPLE}.`;
  const [, path = written, name] = /^(.+):\s*([\w$]+)$/.exec(written) ?? [];
  const folder = resolve(
    statSync(suitePath, { throwIfNoEntry: false })?.isFile() ? dirname(suitePath) : suitePath,
  );
  const language = /\.[cm]?[jt]s$/.test(path) ? "javascript" : "python";
  const isFile = language === "javascript" || path.endsWith(".py");
  if (!isFile && name && /^\w[\w.]*$/.test(path)) return { language, target: path, name, folder };
  if (!isFile || (language === "python" && !name))
    return `custom_scorer ${quote(written)} must name a module and its function, ${EXAMPLE}.`;
  const target = [folder, "."].map((from) => resolve(from, path.replaceAll("\\", "/"))).find(existsSync);
  if (!target)
    return `custom_scorer names ${quote(path)}, which is not there. Give its path from the suite's folder.`;
  return { language, target, name: name ?? "default", folder };
}
