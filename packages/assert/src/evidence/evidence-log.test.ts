import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { checkPassRate, EvidenceLog, sampleOf } from "../library.ts";

function written() {
  const folder = tempFolder();
  const evidence = new EvidenceLog(folder);
  const values = [{ passed: true, text: "private" }, { passed: false }, new Error("private")];
  checkPassRate(sampleOf(values, { evidence }), { minRate: 0.9, evidence });
  const files = () =>
    readdirSync(folder).flatMap((name) => (name.endsWith(".jsonl") ? join(folder, name) : []));
  return { folder, evidence, files, file: files()[0] };
}

test("samples and verdicts are kept, without values or errors' messages", () => {
  const { folder, file } = written();
  expect(new EvidenceLog(folder).read()).toMatchObject([
    { type: "sample", data: { n: 2, outages: 1 } },
    { type: "check", data: { verdict: "outage" } },
  ]);
  expect(readFileSync(file, "utf8")).not.toContain("private");
});

test.each([
  ["edited", (file, text) => writeFileSync(file, text.replace('"passed":false', '"passed":true'))],
  ["shortened", (file, text) => writeFileSync(file, text.replace(/[^\n]*\n$/, ""))],
  ["removed", (file) => rmSync(file)],
])("a file that was %s is found", (_, damage) => {
  const { evidence, file } = written();
  expect(evidence.verify(evidence.seal()).intact).toBe(true);
  damage(file, readFileSync(file, "utf8"));
  expect(evidence.verify().intact).toBe(false);
  expect(() => evidence.read()).toThrow("Restore it");
});

test("the seal's hash shows that the newest file is gone", () => {
  const { evidence, files, file } = written();
  const head = evidence.seal();
  rmSync(files().find((each) => each !== file));
  expect(evidence.verify(head).intact).toBe(false);
});

test("two writers and a torn last line lose nothing", () => {
  const { folder, evidence, file } = written();
  const other = new EvidenceLog(folder);
  other.append("note", { by: "other" });
  evidence.append("note", { by: "first" });
  appendFileSync(file, '{"prev":"torn');
  expect(other.read("note")).toHaveLength(2);
});

test("a check that cannot leave its evidence does not pass", () => {
  const evidence = new EvidenceLog(join(tempFolder({ taken: "" }), "taken"));
  expect(checkPassRate({ successes: 99, n: 99 }, { minRate: 0.5, evidence }).verdict).toBe("invalid");
});
