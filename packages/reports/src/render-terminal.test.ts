import { expect, test } from "vitest";
import { sentence, table } from "./block.ts";
import { renderTerminal, widthOf } from "./render-terminal.ts";

const widest = (text) => Math.max(...text.split("\n").map((line) => line.length));

test.each([
  [80, 80],
  [200, 100],
  [undefined, 100],
])("a terminal of %s columns gets lines of %d", (columns, width) => {
  const text = renderTerminal([sentence("ab ".repeat(99))], widthOf({ columns }));
  expect(width - widest(text)).toBeOneOf([0, 1, 2]);
});

test("a narrow table keeps an id whole while other cells can give way", () => {
  const id = "gate-fa46ba88-2027-01-08";
  const blocks = [table(["Run", "Said", "Also"], [[id, "a few short words here", "and some more of them"]])];
  expect(renderTerminal(blocks, 45)).toContain(id);
  for (const width of [45, 38, 25]) expect(widest(renderTerminal(blocks, width))).toBeLessThanOrEqual(width);
});
