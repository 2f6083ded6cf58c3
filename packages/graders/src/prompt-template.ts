import { quote } from "@drift/input/quote";

/** As in Python's `str.format`: `{name}` is a placeholder, and a doubled brace stands for itself. */
const MARK = /\{\{|\}\}|\{(\w+)\}|[{}]/g;

/** What is wrong with a template that must hold exactly these placeholders, or null. */
export function checkTemplate(template: string, placeholders: readonly string[]): string | null {
  const found = new Set<string>();
  const list = placeholders.map((name) => `{${name}}`).join(", ") || "none";
  for (const [mark, name] of template.matchAll(MARK)) {
    if (name !== undefined && placeholders.includes(name)) found.add(name);
    else if (mark !== "{{" && mark !== "}}")
      return `holds ${quote(mark)}, and its placeholders are ${list}. Write a plain brace twice: {{ or }}.`;
  }
  const missing = placeholders.find((name) => !found.has(name));
  return missing === undefined ? null : `lacks {${missing}}. It needs ${list}.`;
}

/** Fills a template in one pass, so that a placeholder inside a value stays text. */
export function fillTemplate(template: string, values: Record<string, string>): string {
  return template.replace(MARK, (mark, name?: string) =>
    name === undefined ? mark.charAt(0) : (values[name] ?? mark),
  );
}
