import { checkKeys, numbersIn, only, rowsOf } from "../fixtures/check-keys.ts";
import { DEDUCTION } from "./deduction.ts";

const CLUES = [
  [/^(\w+) is somewhere ahead of (\w+)\.$/gm, (a, b) => a < b],
  [/^(\w+) is not next to (\w+)\.$/gm, (a, b) => a !== b + 1 && b !== a + 1],
  [/^The positions of (\w+) and (\w+) differ by (\d)\.$/gm, (a, b, gap) => a === b + gap || b === a + gap],
  [/^(\w+) is in an even-numbered position\.$/gm, (a) => a % 2 === 0],
];

const TESTIMONY = [
  [/^(\w+) and (\w+) are both knaves/, (a, b) => !a && !b],
  [/^At least one of (\w+) and (\w+) is a knave/, (a, b) => !a || !b],
  [/^(\w+) and (\w+) are of the same kind/, (a, b) => a === b],
  [/^Exactly two of (\w+), (\w+) and (\w+) are knights/, (a, b, c) => (a ? b !== c : b && c)],
  [/^(\w+) is a knight and (\w+) is a knave/, (a, b) => a && !b],
];

/** Every way to give each name a value, by backtracking. A rule is tried once all its names have values. */
function solutions(names, choices, rules, known = {}) {
  const settled = rules.filter((rule) => rule.names.every((name) => name in known || !names.includes(name)));
  if (!settled.every((rule) => rule.holds(...rule.names.map((name) => known[name] ?? Number(name)))))
    return [];
  const name = names.find((each) => !(each in known));
  if (!name) return [known];
  return choices(known).flatMap((value) => solutions(names, choices, rules, { ...known, [name]: value }));
}

checkKeys(DEDUCTION, {
  "queue-order"(text) {
    const names = text.match(/^(.+?) (?:stand in|finish a)/)[1].split(/, | and /);
    const rules = CLUES.flatMap(([pattern, holds]) =>
      rowsOf(text, pattern).map((names) => ({ names, holds })),
    );
    const free = (known) =>
      names.map((_, i) => i + 1).filter((place) => !Object.values(known).includes(place));
    const places = only(solutions(names, free, rules));
    const asked = numbersIn(text.match(/ho (?:is in|takes) position \d/)[0])[0];
    return (option) => places[option] === asked;
  },
  knights(text) {
    const said = rowsOf(text, /^(\w+) says: "(.+)"$/gm);
    const rules = said.map(([speaker, claim]) => {
      const [pattern, isTrue] = only(TESTIMONY.filter(([each]) => each.test(claim)));
      return {
        names: [speaker, ...claim.match(pattern).slice(1)],
        holds: (self, ...rest) => self === isTrue(...rest),
      };
    });
    const isKnight = only(
      solutions(
        said.map(([speaker]) => speaker),
        () => [true, false],
        rules,
      ),
    );
    return (option) => Number(option) === Object.values(isKnight).filter(Boolean).length;
  },
});
