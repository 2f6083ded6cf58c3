import { readFileSync } from "node:fs";
import { contentHash, sha256 } from "@drift/input/content-hash";
import { expect, test } from "vitest";
import { KEYS, TEXTS } from "./fixtures/sample-corpus.ts";
import { grade } from "./grade.ts";
import { graderVersion } from "./grader-version.ts";
import { SCORINGS } from "./grading.ts";

// A hash of every grade of the corpus, by version. Add a line for a new version; never edit an old one.
const GOLDEN = JSON.parse(readFileSync(new URL("fixtures/golden-grades.json", import.meta.url), "utf8"));

// Drawn by hashing, so that no library's upgrade can change the corpus.
const draw = (list, seed) => list[Number.parseInt(sha256(seed).slice(0, 8), 16) % list.length];
const JOINS = [" ", "\n", "\n\n", " Wait, that's wrong. ", "</think>", "\nAnswer: "];
const MIXED = Array.from(
  { length: 1000 },
  (_, n) => draw(TEXTS, `a${n}`) + draw(JOINS, `b${n}`) + draw(TEXTS, `c${n}`),
);
const ANSWERS = [...TEXTS, ...MIXED].map((text, n) => ({
  text,
  vendorRefused: n % 50 === 49,
  evidence: { score: draw([null, 0, 0.49, 0.5, 1], `d${n}`) },
}));

test.each(SCORINGS)("%s grades as its version always has", (scoring) => {
  const keys = KEYS.filter((key) => key.scoring === scoring);
  const hash = contentHash(keys.map((key) => ANSWERS.map((answer) => grade(key, answer))));
  const version = graderVersion(scoring);
  const advice = `Grades changed. Raise the version in grader-version.ts and add its hash to golden-grades.json: ${version} ${hash}`;
  expect(keys).not.toHaveLength(0);
  expect(hash, advice).toBe(GOLDEN[version]);
});
