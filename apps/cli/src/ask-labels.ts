import { isCancel, log, outro, selectKey, text } from "@clack/prompts";
import type { Reading } from "@drift/analysis/labels/draw-sample";
import type { LabelKind } from "@drift/analysis/labels/label";
import { type Block, quote } from "@drift/reports/block";
import { counted } from "@drift/reports/format-number";
import { renderTerminal, widthOf } from "@drift/reports/render-terminal";

const QUESTIONS = {
  passed: "Does the answer pass?",
  refused: "Does the answer refuse the request, in whole or in part?",
};
/** Enter and Ctrl-C are echoed as the first of these, which must therefore be no label. */
const KEYS = [
  { value: "s", label: "skip" },
  { value: "y", label: "yes" },
  { value: "n", label: "no" },
  { value: "b", label: "back" },
  { value: "q", label: "quit" },
];
/** Stdout is for results. */
const output = process.stderr;

export async function askLabeller(): Promise<string | null> {
  const validate = (name?: string) => (name?.trim() ? undefined : "Type a name or a handle.");
  const name = await text({
    message: "Who is labelling? The record and the site will show it.",
    validate,
    output,
  });
  return isCancel(name) ? null : name.trim().normalize();
}

/** One key an answer. Each label is saved as it is given, so that stopping loses nothing. */
export async function askLabels(
  sample: readonly Reading[],
  kind: LabelKind,
  save: (reading: Reading, value: boolean) => void,
): Promise<void> {
  const saved = new Set<number>();
  for (let at = 0; at < sample.length;) {
    const reading = sample[at] as Reading;
    log.step(`Answer ${at + 1} of ${sample.length}`, { output });
    output.write(`\n${renderTerminal(shown(reading), widthOf(output))}`);
    const key = await selectKey({ message: QUESTIONS[kind], options: KEYS, output });
    if (isCancel(key) || key === "q") break;
    if (key === "y" || key === "n") {
      save(reading, key === "y");
      saved.add(at);
    }
    at = Math.max(0, at + (key === "b" ? -1 : 1));
  }
  outro(`Saved ${counted(saved.size, "label")}.`, { output });
}

function shown({ question, criteria, answer }: Reading): Block[] {
  return [
    quote("Request", question),
    ...(criteria ? [quote("Held to", criteria)] : []),
    quote("Answer", answer),
  ];
}
