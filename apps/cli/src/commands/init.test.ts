import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadProject } from "@drift/project/load-project";
import { findPrice } from "@drift/providers/find-price";
import { isPinnedModel } from "@drift/providers/is-pinned-model";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";

const read = (folder: string, file: string) => readFileSync(join(folder, file), "utf8");

test("init makes a frozen project with arms for the keys that are set, and never overwrites it", async () => {
  const folder = tempFolder({ ".gitignore": "node_modules" });
  const { code, stdout } = await runDrift(folder, ["init"], { OPENAI_API_KEY: "not-for-the-file" });
  expect(code).toBe(0);
  expect(stdout).toMatch(/key\.txt\nBack it up.*drift doctor/s);
  expect(loadProject(folder).arms.map((arm) => arm.id)).toEqual(["openai-snapshot", "openai-alias"]);
  const config = read(folder, "drift.yaml");
  expect(config).toContain("stable, not pinned");
  expect(config + stdout).not.toContain("not-for-the-file");
  expect(read(folder, ".gitignore")).toBe("node_modules\n.drift/\n.env\n/site/\n");
  expect(read(folder, ".gitattributes")).toBe("records/** -text\n");
  expect(readdirSync(join(folder, "suites"))).toEqual(["core"]);

  const shown = await runDrift(folder, ["suite", "show"]);
  expect(shown.stdout).toMatch(/Items +\d+, of which 20 held out\n.*Frozen +yes\n/s);
  const keyless = await runDrift(folder, ["suite", "freeze"], { XDG_CONFIG_HOME: tempFolder() });
  expect(keyless.stdout).toMatch(/stay as they were: 20\.\nNo item has changed/s);

  expect(await runDrift(folder, ["init"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("nothing was changed"),
  });
  expect(read(folder, "drift.yaml")).toBe(config);
});

test("with no keys the config says what to uncomment, and uncommented it is a priced panel", async () => {
  const parent = tempFolder();
  await runDrift(parent, ["init", "one"]);
  await runDrift(parent, ["init", "two"]);
  const [folder, other] = [join(parent, "one"), join(parent, "two")];
  expect(read(folder, "suites/core/suite.lock.json")).not.toBe(read(other, "suites/core/suite.lock.json"));
  expect(() => loadProject(folder)).toThrow(/drift\.yaml:\d+: there are no arms\. Uncomment/);

  writeFiles(folder, { "drift.yaml": read(folder, "drift.yaml").replace(/^ {2}# (?=[- ] )/gm, "  ") });
  const { arms } = loadProject(folder);
  expect(arms).toHaveLength(8);
  for (const { id, role, settings, price } of arms) {
    expect(role === "snapshot", id).toBe(isPinnedModel(settings));
    expect(price ?? (await findPrice(settings, new Date("2027-01-05"))), id).not.toBeNull();
  }
});

test("a suite that is already there is left as it is, and a bad one is not frozen", async () => {
  const folder = tempFolder({ "suites/core/mine.csv": "input,expected\na,\n" });
  expect((await runDrift(folder, ["init"])).code).toBe(0);
  const { code, stderr } = await runDrift(folder, ["suite", "freeze"]);
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(/^suites\/core\/mine\.csv:2: "expected" is missing/),
  ]);
  expect(readdirSync(join(folder, "suites/core"))).toEqual(["mine.csv"]);
});
