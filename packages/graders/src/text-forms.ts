import { markedAnswers } from "./marked-answers.ts";
import { normalText } from "./normal-text.ts";

const WRAPPERS = ["**", "__", "*", "`", "$", '"', "'", "“”", "‘’"].map((marks) =>
  marks[0] === marks.at(-1)
    ? { open: marks, close: marks }
    : { open: marks.charAt(0), close: marks.charAt(1) },
);
const MOST_LAYERS = 6;

/** A text as written, then with one more layer of presentation off each time. The last form is the barest. */
export function textForms(text: string): string[] {
  const whole = normalText(text);
  const marked = markedAnswers(whole)[0];
  return marked === undefined ? peel(whole) : [...peel(whole), ...peel(withoutLabelMarkup(marked))];
}

/** `**Answer:** x` and `**Answer: x**` each leave one pair of asterisks behind. */
function withoutLabelMarkup(marked: string): string {
  const parts = marked.split("**");
  return (parts.length % 2 === 0 ? parts.join("") : marked).trim();
}

function peel(text: string): string[] {
  const forms = [text];
  for (let form = unwrap(text); form && forms.length <= MOST_LAYERS; form = unwrap(form)) forms.push(form);
  return forms;
}

function unwrap(text: string): string | undefined {
  const fenced = /^```[\w-]*\n([^`]*)```$/.exec(text) ?? /^\\text\{([^{}]*)\}$/.exec(text);
  if (fenced) return fenced[1]?.trim();
  if (text.endsWith(".") && !text.endsWith("..")) return text.slice(0, -1).trim();
  for (const { open, close } of WRAPPERS) {
    if (!text.startsWith(open) || !text.endsWith(close)) continue;
    const inner = text.slice(open.length, -close.length);
    if (!inner.includes(close)) return inner.trim();
  }
  return undefined;
}
