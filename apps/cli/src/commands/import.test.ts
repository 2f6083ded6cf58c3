import { readdirSync } from "node:fs";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";

const ANSWERS = `run,arm,item,expected,scoring,answer
2027-01,a,q1,54,number,=54
2027-01,b,q1,54,number,56
2027-02,a,q1,54,number,56
`;

test("answers come in once, and go out by run and arm", async () => {
  const folder = tempFolder({ "answers.csv": ANSWERS });
  const drift = (...args: string[]) => runDrift(folder, args);
  expect(await drift("import", "answers.csv")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Imported 3 calls"),
  });
  expect(await drift("import", "answers.csv")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Nothing was added"),
  });
  const { stdout } = await drift("export", "--run", "2027-01", "--arm", "a", "--format", "jsonl");
  expect(JSON.parse(stdout)).toMatchObject({
    run: "2027-01",
    arm: "a",
    answer: "=54",
    passed: true,
    cost_usd: null,
  });
  const csv = (await drift("export")).stdout;
  expect(csv).toContain(",'=54,true,");
  expect(csv.trim().split("\n")).toHaveLength(4);
  expect(await drift("export", "--arm", "c")).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("a, b"),
  });
});

test("a bad import exits 2 and leaves the folder as it was", async () => {
  const folder = tempFolder({ "answers.csv": `${ANSWERS}2027-02,b,q1,54,number,3,000\n` });
  const { code, stderr } = await runDrift(folder, ["import", "answers.csv"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("answers.csv:5: this row has 7 cells")]);
  expect(readdirSync(folder)).toEqual(["answers.csv"]);
});

test("a canary comes in from any table, and goes out by day", async () => {
  const folder = tempFolder({ "log.tsv": "Day\tPrompt\tReply\n31/01/2027\tcolour\tBlue\n" });
  const options = [
    "--canary",
    "--map",
    "run=Day,item=Prompt",
    "--map",
    "answer=Reply",
    "--set",
    "arm=one, two",
  ];
  expect((await runDrift(folder, ["import", "log.tsv", ...options])).code).toBe(0);
  const { stdout } = await runDrift(folder, ["export", "--canary", "--format", "jsonl"]);
  expect(JSON.parse(stdout)).toMatchObject({
    run: "2027-01-31",
    arm: "one, two",
    answer: "Blue",
    passed: null,
  });
});
