import type { Json } from "@drift/input/json";
import { isJsonObject } from "@drift/input/parse-json";
import { expectedStructure } from "./expected-text.ts";

/** The answer key of `exec_tests`. */
export interface CodeTests {
  function: string;
  tests: { args: Json[]; expected: Json }[];
}

const EXAMPLE = "Write it as { function: add, tests: [{ args: [1, 2], expected: 3 }] }.";

/** The tests in an answer key, or what is wrong with it. */
export function readCodeTests(expected: Json): CodeTests | string {
  const key = expectedStructure(expected);
  if (!isJsonObject(key) || typeof key.function !== "string" || !/^[\p{L}_][\p{L}\d_]*$/u.test(key.function))
    return `expected does not name a Python function. ${EXAMPLE}`;
  if (!Array.isArray(key.tests) || key.tests.length === 0) return `expected lists no tests. ${EXAMPLE}`;
  const faulty = key.tests.findIndex(
    (test) => !isJsonObject(test) || !Array.isArray(test.args) || test.expected === undefined,
  );
  if (faulty >= 0) return `test ${faulty + 1} needs a list of args and an expected value. ${EXAMPLE}`;
  return { function: key.function, tests: key.tests as CodeTests["tests"] };
}

/** The first code block that defines the function, else the first block, else the whole answer. */
export function extractCode(answer: string, name: string): string {
  const blocks: string[] = [];
  let open: { indent: string; lines: string[] } | null = null;
  for (const line of answer.split(/\r?\n/)) {
    const indent = /^([ \t]*)```[\w+ -]*$/.exec(line)?.[1];
    if (open === null) open = indent === undefined ? null : { indent, lines: [] };
    else if (indent === undefined)
      open.lines.push(line.slice(line.startsWith(open.indent) ? open.indent.length : 0));
    else {
      blocks.push(open.lines.join("\n"));
      open = null;
    }
  }
  if (open) blocks.push(open.lines.join("\n").replace(/```$/, ""));
  const defines = new RegExp(`^(?:def ${name} ?\\(|${name} ?=)`, "mu");
  return (
    blocks.find((block) => defines.test(block)) ?? (defines.test(answer) ? answer : (blocks[0] ?? answer))
  );
}

/** Python's `==` on JSON values, in which `True` equals 1. */
export function equalInPython(a: Json | undefined, b: Json | undefined): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((value, at) => equalInPython(value, b[at]));
  if (isJsonObject(a) && isJsonObject(b)) {
    const keys = Object.keys(a);
    return (
      keys.length === Object.keys(b).length &&
      keys.every((key) => Object.hasOwn(b, key) && equalInPython(a[key], b[key]))
    );
  }
  return (typeof a === "boolean" ? Number(a) : a) === (typeof b === "boolean" ? Number(b) : b);
}
