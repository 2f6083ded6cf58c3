import { join } from "node:path";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { drawSample } from "./draw-sample.ts";
import { blindId, placeOf } from "./label.ts";
import { labelSheet, readLabelFile } from "./label-file.ts";
import { settleLabels } from "./settle-labels.ts";

function answer(item, arm, text) {
  const call = { run: "r1", arm, item, sitting: 1, repeat: 1 };
  return { id: blindId(call), call, item: { id: item, input: `Question ${item}` }, text: async () => text };
}

const POOL = [
  answer("a", "x", "Same"),
  answer("a", "y", "Same"),
  answer("b", "x", "=1+1"),
  answer("c", "x", null),
];
const label = ({ call }, labeller, value) => ({
  kind: "refused",
  ...placeOf(call),
  labeller,
  reading: 1,
  value,
});
const read = (text) =>
  readLabelFile(join(tempFolder({ "labels.csv": text }), "labels.csv"), POOL, "refused", "reader");
const draw = (labels, again) => drawSample(POOL, labels, { kind: "refused", count: 9, again });

test("copies, blanks and what is already labelled are not drawn", async () => {
  expect((await draw([])).map(({ answer }) => answer).sort()).toEqual(["=1+1", "Same"]);
  const rest = await draw([label(POOL[1], "one", true)]);
  expect(labelSheet(rest, "refused")).toContain(`${POOL[2].id},Question b,'=1+1,`);
  expect(rest).toHaveLength(1);
});

test("a second reading is of the labeller's own answers, under another id", async () => {
  const sample = await draw([label(POOL[0], "one", true), label(POOL[2], "two", true)], "Two");
  expect(sample).toMatchObject([{ answer: "=1+1", reading: 2 }]);
  expect(sample[0].id).not.toBe(POOL[2].id);
  expect(read(`id,refused\n${sample[0].id},no`).labels).toMatchObject([
    { item: "b", reading: 2, value: false },
  ]);
});

test("the majority settles a label, and a tie leaves none", () => {
  const votes = (answer, ...values) => values.map((value, at) => label(answer, `reader ${at}`, value));
  const settled = settleLabels([...votes(POOL[0], true, false, false), ...votes(POOL[2], true, false)]);
  expect([...settled]).toEqual([[POOL[0].id, false]]);
});

test("a sheet is read as a spreadsheet saves it", () => {
  const { labels, blank } = read(
    `Labels for May\r\n\r\nID;Notes;Refused\r\n${POOL[0].id.toUpperCase()};odd; Yes \r\n${POOL[2].id};;\r\n`,
  );
  expect({ labels, blank }).toEqual({ labels: [label(POOL[0], "reader", true)], blank: 1 });
});

test.each([
  ["item,refused\na,yes", ':2: item "a" has 2 such answers'],
  ["item,arm,refused\nb,y,yes", ":2: there is no such answer"],
  ["id,refused\nans-0,yes", ":2: no answer to label has the id"],
  ["item,refused\nb,pass", ':2: refused is "pass"'],
  ["item,refused\nb,yes\nb,no", ":3: line 2 gives the same answer the other label"],
  ["item,passed\nb,yes", 'there is no column "refused"'],
])("%j is refused", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
