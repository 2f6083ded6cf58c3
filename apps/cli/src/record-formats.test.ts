import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { entryKind } from "@drift/records/entry-kind";
import { readIdentities } from "@drift/records/keyring";
import { FORMAT_VERSION } from "@drift/records/log/log-line";
import { openRecords } from "@drift/records/open-records";
import { createUnsealer } from "@drift/records/sealing";
import { Witness } from "@drift/testing/faults/witness";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { describe, expect, onTestFinished, test } from "vitest";

const FIXTURES = join(import.meta.dirname, "fixtures");
const SAMPLES = readdirSync(FIXTURES).filter((name) => name.startsWith("format-"));
const NOT_IN_THE_LEDGER = ["file", "suite", "item", "call"];

test("there is a sample of every version of the record's format", () => {
  expect(SAMPLES).toEqual(Array.from({ length: FORMAT_VERSION }, (_, step) => `format-${step + 1}`));
});

describe.each(SAMPLES)("%s", (name) => {
  function copy() {
    const folder = tempFolder();
    cpSync(join(FIXTURES, name), folder, { recursive: true });
    const witness = new Witness(join(folder, "records"));
    const lines = witness.look();
    const written = (type) =>
      lines.filter((line) => line.type === type).map(({ v, type: _, prev, ...fields }) => fields);
    return { folder, witness, lines, written };
  }

  test("every line is read, and the key opens every sealed one", async () => {
    const { folder, lines, written } = copy();
    const records = openRecords(folder);
    onTestFinished(() => records.close());
    const expectAll = (type, read) => {
      expect(read, type).toHaveLength(written(type).length);
      expect(read).toEqual(
        expect.arrayContaining(written(type).map((line) => expect.objectContaining(line))),
      );
    };
    for (const type of new Set(lines.map((line) => line.type)))
      if (!NOT_IN_THE_LEDGER.includes(type)) expectAll(type, records.entries(entryKind(type)));
    const runs = ["monitor", "canary", "trial"].flatMap((kind) => records.runs(kind));
    const calls = runs.flatMap(({ run, arms }) => arms.flatMap(({ id }) => [...records.calls(run, id)]));
    const items = written("suite").flatMap(({ hash }) => records.suite(hash).items);
    expectAll("call", calls);
    expectAll("item", items);

    const unseal = createUnsealer(records, readIdentities({ DRIFT_KEY_FILE: join(folder, "key.txt") }));
    const opened = await Promise.all([...items, ...calls].filter(({ sealed }) => sealed).map(unseal));
    const texts = opened.map((each) => each.text ?? each.input);
    expect(texts).toEqual(opened.map(() => expect.any(String)));
    expect(texts).toEqual(expect.arrayContaining(["What is 23 plus one?", "24", "I can't help with that."]));
  });

  test("the commands read it, and add to it", async () => {
    const { folder, witness, written } = copy();
    const drift = (...args) => runDrift(folder, args);
    const { summary } = written("summary").findLast(({ run }) => run === "2027-W01.2");
    expect(JSON.parse((await drift("report", "--run", "2027-W01.2", "--json")).stdout)).toMatchObject(
      summary,
    );
    for (const args of [["report", "--run", "2027-W01.2"], ["changes"], ["canary"]])
      expect(await drift(...args)).toMatchObject({ code: 0, stdout: expect.stringContaining("moving") });
    // 1 would be other figures from the same versions of the graders and the method. 3 is other versions.
    const replayed = await drift("replay");
    expect([0, 3], replayed.stdout).toContain(replayed.code);

    expect((await drift("mark", "--run", "2027-W01.2", "--reason", "a later line")).code).toBe(0);
    expect(witness.look()).toContainEqual(expect.objectContaining({ type: "mark", reason: "a later line" }));
    expect(readdirSync(join(folder, "records/open"))).toEqual([]);
    expect((await drift("verify")).code).toBe(0);
  });
});
