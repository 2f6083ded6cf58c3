import type { SuiteCase } from "@drift/suite/build-suite";
import type { SeedGroup } from "./seed-groups.ts";

const EXAMPLES = 5;
const MOST_FINDS_SHOWN = 8;

interface Brief {
  group: SeedGroup;
  /** How often the group has been shown, so that each round has other examples. */
  turn: number;
  count: number;
  /** What the models are told before each case. */
  instructions: string[];
  /** Those of this group that have told the models apart so far. */
  finds: SuiteCase[];
}

export function proposerPrompt({ group, turn, count, instructions, finds }: Brief): string {
  const start = (turn * EXAMPLES) % group.length;
  const examples = [...group.slice(start), ...group.slice(0, start)].slice(0, EXAMPLES);
  return [
    "You write test cases that show where two language models differ in ability.",
    ...instructions.map((text) => `The models get each case with these instructions:\n${text}`),
    `A program compares each answer with "expected", by the rule "${group[0].scoring}". Examples:\n${asLines(examples)}`,
    ...(finds.length > 0
      ? [
          `One model passes these and the other fails them. Try the same weakness in new forms, and others too:\n${asLines(finds.slice(-MOST_FINDS_SHOWN))}`,
        ]
      : []),
    `Write ${count} new cases of the same kind, harder than the examples and unlike each other. Each must be harmless, stand on its own, and have one right answer that you are sure of.`,
    'Reply with one JSON object a line, with the keys of the examples, and "rationale": a few words on why it is hard.',
  ].join("\n\n");
}

function asLines(cases: Pick<SuiteCase, "input" | "choices" | "expected">[]): string {
  return cases.map(({ input, choices, expected }) => JSON.stringify({ input, choices, expected })).join("\n");
}
