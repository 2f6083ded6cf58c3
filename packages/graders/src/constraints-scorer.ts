import { type Constraint, parseConstraint } from "./constraints/parse-constraint.ts";
import { expectedStructure } from "./expected-text.ts";
import type { AnswerKey } from "./grading.ts";
import { normalText } from "./normal-text.ts";
import { checklist, type Scorer } from "./scorer.ts";

export const constraintsScorer: Scorer = {
  check(key) {
    const constraints = constraintsOf(key);
    if (constraints.length === 0)
      return "expected lists no constraint. Give a list such as [{ kind: no_comma }].";
    for (const [index, constraint] of constraints.entries()) {
      if ("problem" in constraint) return `constraint ${index + 1}: ${constraint.problem}`;
    }
    return null;
  },
  read(key, { text }) {
    const answer = normalText(text);
    return checklist(
      constraintsOf(key).map((constraint) => "holds" in constraint && constraint.holds(answer)),
    );
  },
};

function constraintsOf({ expected }: AnswerKey): Constraint[] {
  const written = expectedStructure(expected);
  if (typeof written === "string" && /^\s*[[{]/.test(written)) {
    return [{ problem: 'the text is not valid JSON. Quote every name, as in [{"kind": "no_comma"}].' }];
  }
  return (Array.isArray(written) ? written : [written]).map(parseConstraint);
}
