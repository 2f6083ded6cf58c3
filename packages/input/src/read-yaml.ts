import { isAlias, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap, type YAMLSeq } from "yaml";
import { InputError, type Place } from "./input-error.ts";
import { LIMITS } from "./limits.ts";
import { readText } from "./read-text.ts";
import { isWrittenMap, spelt, type Written, type WrittenMap } from "./spelt.ts";
import { parseYamlSyntax, tooDeep, type YamlSyntax } from "./yaml-syntax.ts";

export type Path = readonly PropertyKey[];

export interface YamlFile {
  /** Null for a file with nothing in it. */
  value: Written;
  /** Where the value at `path` is written or, if it is missing, its nearest parent. */
  placeOf(path: Path): Place;
}

export function readYaml(file: string): YamlFile {
  return parseYaml(readText(file, LIMITS.yamlBytes), file);
}

export function parseYaml(text: string, file: string): YamlFile {
  if (text.length > LIMITS.yamlBytes) {
    throw new InputError(`the file is over the limit of ${LIMITS.yamlBytes / 1e6} MB. Split it.`, { file });
  }
  const syntax = parseYamlSyntax(text.replace(/\r\n?/g, "\n"), file);
  const reader = new TreeReader(file, syntax);
  const value = reader.read(syntax.root, 0);
  const firstLine = syntax.lineAt(syntax.root?.range[0] ?? 0);
  return { value, placeOf: (path) => ({ file, line: reader.lineOf(value, path) ?? firstLine }) };
}

/** Codes and telephone numbers such as `0046`, `0x1F` and `+4420` are text, although YAML reads numbers. */
const QUANTITY = /^-?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** Turns syntax into values, keeping their lines. The library's own conversion searches the file for each alias. */
class TreeReader {
  readonly #file: string;
  readonly #syntax: YamlSyntax;
  readonly #lines = new Map<object, Map<string, number>>();
  readonly #anchors = new Map<string, ParsedNode>();
  readonly #targets = new Map<ParsedNode, ParsedNode>();
  /** The line of the outermost alias being followed. */
  #aliasLine: number | null = null;
  readonly #copied = { values: 0, characters: 0 };

  constructor(file: string, syntax: YamlSyntax) {
    this.#file = file;
    this.#syntax = syntax;
  }

  read(node: ParsedNode | null, depth: number): Written {
    if (!node) return null;
    if (depth > LIMITS.nesting) throw tooDeep(this.#file, this.#aliasLine ?? this.#line(node));
    if (isAlias(node)) return this.#follow(node, node.source, depth);
    if (this.#aliasLine !== null) this.#countCopy(node, this.#aliasLine);
    else if (node.anchor) this.#anchors.set(node.anchor, node);
    if (isScalar(node)) return readScalar(this.#uncut(node));
    return isSeq(node) ? this.#readList(node, depth) : this.#readMap(node, depth);
  }

  lineOf(root: Written, path: Path): number | undefined {
    let line: number | undefined;
    let value: unknown = root;
    for (const key of path) {
      if (typeof value !== "object" || value === null) break;
      line = this.#lines.get(value)?.get(String(key)) ?? line;
      value = Reflect.get(value, key);
    }
    return line;
  }

  #follow(alias: ParsedNode, name: string, depth: number): Written {
    // An anchor's name may be used again later, and a copy must keep the meaning it had in the original.
    const target = this.#targets.get(alias) ?? this.#anchors.get(name);
    if (!target)
      throw this.#error('this alias has no anchor. Put text that starts with "*" in quotes.', alias);
    this.#targets.set(alias, target);
    const outer = this.#aliasLine;
    this.#aliasLine ??= this.#line(alias);
    const value = this.read(target, depth);
    this.#aliasLine = outer;
    return value;
  }

  /** YAML drops the end of `Fix issue #5` as a comment, and the model would be asked half a question. */
  #uncut(node: Scalar.Parsed): Scalar.Parsed {
    if (node.type !== "PLAIN" || typeof node.value !== "string") return node;
    const after = this.#syntax.text.slice(node.range[1], node.range[1] + 3);
    if (!(node.source.includes(" ") ? /^ #[^\s#]/ : /^ #\d/).test(after)) return node;
    throw this.#error(
      '" #" starts a comment here. Put the text in quotes or, for a comment, a space after the "#".',
      node,
    );
  }

  #countCopy(node: ParsedNode, line: number): void {
    this.#copied.values += 1;
    if (isScalar(node)) this.#copied.characters += node.source.length;
    if (this.#copied.values <= LIMITS.yamlAliases && this.#copied.characters <= LIMITS.yamlBytes) return;
    const most = `${LIMITS.yamlAliases.toLocaleString("en")} values or ${LIMITS.yamlBytes / 1e6} MB`;
    throw new InputError(`the aliases are over the limit: they repeat more than ${most}. Use fewer.`, {
      file: this.#file,
      line,
    });
  }

  #readList(node: YAMLSeq.Parsed, depth: number): Written[] {
    const list = node.items.map((item) => this.read(item, depth + 1));
    if (this.#aliasLine !== null) return list;
    this.#lines.set(list, new Map(node.items.map((item, index) => [String(index), this.#line(item)])));
    return list;
  }

  #readMap(node: YAMLMap.Parsed, depth: number): WrittenMap {
    const entries = new Map<string, Written>();
    const lines = new Map<string, number>();
    for (const { key, value } of node.items) {
      const name = this.#readKey(key, depth);
      const first = lines.get(name);
      if (first)
        throw this.#error(
          `this key is already set on line ${first}. Remove one, or start a new entry with "- ".`,
          key,
        );
      lines.set(name, this.#line(key));
      const content = this.read(value, depth + 1);
      const merged = name === "<<" ? [content].flat() : null;
      if (!merged?.every(isWrittenMap)) entries.set(name, content);
      else for (const [k, v] of merged.flatMap(Object.entries)) if (!entries.has(k)) entries.set(k, v);
    }
    const map = Object.fromEntries(entries);
    if (this.#aliasLine === null) this.#lines.set(map, lines);
    return map;
  }

  #readKey(key: ParsedNode, depth: number): string {
    const name = this.read(key, depth + 1);
    if (Array.isArray(name) || isWrittenMap(name)) {
      throw this.#error('a key must be a plain name. Put text that starts with "{" or "[" in quotes.', key);
    }
    return String(name);
  }

  #line(node: ParsedNode): number {
    return this.#syntax.lineAt(node.range[0]);
  }

  #error(message: string, node: ParsedNode): InputError {
    return new InputError(message, { file: this.#file, line: this.#line(node) });
  }
}

function readScalar({ value, source }: Scalar.Parsed): Written {
  if (typeof value === "boolean") return spelt(source, value);
  if (typeof value === "number" && Number.isFinite(value) && QUANTITY.test(source))
    return spelt(source, value);
  return value === null ? null : source;
}
