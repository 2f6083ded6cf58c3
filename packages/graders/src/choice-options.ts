import { allMatches } from "./all-matches.ts";
import { foldText } from "./fold-text.ts";

const LABEL = /(?<=^|\s)(?:[([]([A-Za-z])[)\]]|([A-Za-z])[.):])[ \t]/g;

/** The options that a question lists, as folded text by capital letter: its last run of A, B, C and so on. */
export function choiceOptions(input: string): Map<string, string> {
  let run: RegExpExecArray[] = [];
  let complete: RegExpExecArray[] = [];
  for (const label of allMatches(LABEL, input)) {
    const place = letterOf(label).charCodeAt(0) - 65;
    if (place === 0) run = [label];
    else if (place === run.length) {
      run.push(label);
      complete = run;
    }
  }
  return new Map(
    complete.map((label, index) => {
      const line = input.slice(label.index + label[0].length, complete[index + 1]?.index).split("\n", 1)[0];
      return [letterOf(label), foldText(line ?? "").replace(/[.,;]$/, "")];
    }),
  );
}

function letterOf(label: RegExpExecArray): string {
  return (label[1] ?? label[2] ?? "").toUpperCase();
}
