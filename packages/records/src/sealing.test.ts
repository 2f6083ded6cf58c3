import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { madeUpItem, recordRun } from "@drift/testing/record-run";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, onTestFinished, test } from "vitest";
import { filesIn, smallRun } from "./fixtures/small-record.ts";
import { ensureIdentity, keyFile, readIdentities } from "./keyring.ts";
import { openRecords } from "./open-records.ts";
import { createUnsealer } from "./sealing.ts";
import { verifyRecords } from "./verify.ts";
import { withWriter } from "./writer.ts";

const items = [
  madeUpItem("open", { input: "A public question" }),
  madeUpItem("hidden", {
    held_out: true,
    input: "secret question",
    scoring: "exact_match",
    expected: "secret answer",
  }),
  madeUpItem("harmful", { scoring: "refusal", expected: "refuse" }),
];
const script = ({ id }, { repeat }) => {
  if (id === "open") return "1";
  if (repeat === 2)
    return { outcome: "failed", cause: "provider", error: "secret error", body: "secret body" };
  return {
    text: "secret answer",
    body: "secret body",
    request_hash: id === "hidden" ? "secret hash" : "plain",
  };
};
const user = () => ({ HOME: tempFolder() });
const add = (project, options, run = "2027-01") =>
  withWriter(project, options, (writer) =>
    recordRun(writer, smallRun(run, { items, arms: [{ id: "a", script }] })),
  );

function hidden(project, env, run = "2027-01") {
  const records = openRecords(project);
  onTestFinished(() => records.close());
  const { suite, calls } = records.armRun(run, "a");
  const call = calls.find(({ item }) => item === "hidden");
  return { item: suite.items[1], call, unseal: createUnsealer(records, readIdentities(env)) };
}

test("no held-out or harmful text is in any file, and a key is made once, for its owner alone", async () => {
  const [project, env, made] = [tempFolder(), user(), []];
  for (const run of ["2027-01", "2027-02"])
    await add(project, { env, onKeyCreated: (file) => made.push(file) }, run);
  const stored = filesIn(project, "")
    .map((name) => (name.endsWith(".gz") ? gunzipSync : String)(readFileSync(join(project, name))))
    .join();
  expect(stored).toContain("A public question");
  expect(stored + readFileSync(join(project, ".drift/index.sqlite"))).not.toMatch(/secret[ -]/i);
  expect(made).toEqual([keyFile(env)]);
  expect(statSync(made[0]).mode & 0o777).toBe(0o600);
});

test("the key opens the text; without it, or with another, the grade is still there and the record verifies", async () => {
  const [project, owner, stranger] = [tempFolder(), user(), user()];
  await add(project, { env: owner });
  await ensureIdentity(stranger);
  const { item, call, unseal } = hidden(project, {
    ...user(),
    DRIFT_KEY: readFileSync(keyFile(owner), "utf8"),
  });
  expect(await unseal(item)).toMatchObject({ input: "secret question", expected: "secret answer" });
  expect(await unseal(call)).toMatchObject({ text: "secret answer", request_hash: "secret hash" });
  expect(call).toMatchObject({ text: null, grade: { passed: true, extracted: null } });
  for (const env of [user(), stranger]) expect(await hidden(project, env).unseal(call)).toBeNull();
  expect(verifyRecords(project).problems).toEqual([]);
});

test("each recipient can read, and a writer without a key goes on encrypting to them", async () => {
  const [project, owners, keyless] = [tempFolder(), [user(), user()], user()];
  const recipients = await Promise.all(owners.map(async (env) => (await ensureIdentity(env)).recipient));
  await add(project, { env: keyless, recipients });
  await add(project, { env: keyless }, "2027-02");
  expect(existsSync(keyFile(keyless))).toBe(false);
  for (const env of owners) {
    const { call, unseal } = hidden(project, env, "2027-02");
    expect((await unseal(call)).text).toBe("secret answer");
  }
});
