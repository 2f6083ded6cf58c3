import { Composer, type CST, type ErrorCode, Lexer, LineCounter, type ParsedNode, Parser } from "yaml";
import { InputError } from "./input-error.ts";
import { LIMITS } from "./limits.ts";

const QUOTE = 'Put text that holds ": " or " #", or starts with punctuation, in quotes.';
const INDENT = "Line up the keys of one entry, and indent what belongs to a key further than the key.";

/** The parser's own messages can quote the file, which may hold held-out text, and seldom give a fix. */
const FIXES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "Indent with spaces, not tabs.",
  BAD_DQ_ESCAPE: "A backslash in double quotes starts an escape. Double it, or use single quotes.",
  MISSING_CHAR: `A closing quote or bracket, a comma, or the space after a colon is missing. ${INDENT}`,
  BAD_INDENT: `${INDENT} Close every bracket.`,
  MULTILINE_IMPLICIT_KEY: `Write each setting as "key: value", with a space after the colon. ${INDENT}`,
  BAD_SCALAR_START: QUOTE,
  TAG_RESOLVE_FAILED: 'Put text that starts with "!" in quotes.',
};

export interface YamlSyntax {
  text: string;
  root: ParsedNode | null;
  lineAt(offset: number): number;
}

/** The syntax tree of a file's one YAML document. */
export function parseYamlSyntax(text: string, file: string): YamlSyntax {
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  // The library's check for repeated keys is quadratic, so the caller makes its own.
  const composer = new Composer({ uniqueKeys: false, schema: "core", resolveKnownTags: false });
  let root: ParsedNode | null = null;
  for (const document of composer.compose(tokens(text, file, lines))) {
    const fault = document.errors[0] ?? document.warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
    if (fault) {
      const line = lineAt(fault.pos[0]);
      const written = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
      const fix = fixForPasting(written) ?? FIXES[fault.code] ?? `${QUOTE} ${INDENT}`;
      throw new InputError(`this is not valid YAML. ${fix}`, { file, line });
    }
    const { contents } = document;
    if (!contents || contents.range[0] === contents.range[1]) continue;
    if (root) {
      const place = { file, line: lineAt(document.range[0]) };
      throw new InputError('a second YAML document starts here. Remove the "---" and join the two.', place);
    }
    root = contents;
  }
  return { text, root, lineAt };
}

/** What copying from a web page or a chat leaves in a line. */
function fixForPasting(line: string): string | null {
  if (line.startsWith("```")) return "Remove the lines of backticks around it.";
  return /(?:^ *|[:-])\u00a0/.test(line) ? "Retype this line's no-break spaces as ordinary ones." : null;
}

/** Feeds the parser by hand, to stop at the first sign of too much instead of building all of it. */
function* tokens(text: string, file: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > LIMITS.yamlTokens) {
      const limit = `${LIMITS.yamlTokens.toLocaleString("en")} keys, values and marks`;
      throw new InputError(`the file is over the limit of ${limit}. Split it, or use JSON Lines.`, { file });
    }
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return yield* parser.end();
    }
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep(file, lines.lineStarts.length);
  }
  yield* parser.end();
}

export function tooDeep(file: string, line: number): InputError {
  return new InputError(`this is nested past the limit of ${LIMITS.nesting} levels. Flatten it.`, {
    file,
    line,
  });
}
