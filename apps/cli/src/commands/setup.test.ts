import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { startSimulator } from "@drift/simulator/start-simulator";
import { CLI, runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, onTestFinished, test } from "vitest";

const KEY = "simulated-key-0123456789";

function user() {
  const [cwd, home] = [tempFolder({ "one.csv": "input,expected\nSay yes.,yes\n" }), tempFolder()];
  const env = { XDG_CONFIG_HOME: home };
  const setup = (input, ...args) =>
    spawnSync(process.execPath, [CLI, "setup", ...args], { cwd, env, input, encoding: "utf8" });
  return { cwd, env, setup, file: join(home, "drift/api-keys.env") };
}

test("a key is kept outside the project for the user alone, is used, and can be removed", async () => {
  const { cwd, env, setup, file } = user();
  const { stdout, stderr } = setup(`${KEY}\r\n`, "MY_KEY");
  expect(stdout).toMatch(/MY_KEY +stored/);
  expect(stdout + stderr).not.toContain(KEY);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(cwd)).toEqual(["one.csv"]);

  const simulator = await startSimulator({ models: { sim: () => "yes" }, apiKey: KEY });
  onTestFinished(simulator.close);
  const model = `sim@${simulator.baseUrl("openai")}`;
  const { code } = await runDrift(
    cwd,
    ["matrix", model, "--suite", "one.csv", "--api-key-env", "MY_KEY"],
    env,
  );
  expect([code, simulator.billed().calls]).toEqual([0, 1]);

  setup("", "MY_KEY", "--remove");
  expect(readFileSync(file, "utf8")).toBe("");
});

test("of a .env file, only the vendors' keys are taken", () => {
  const { setup, file } = user();
  setup(`\uFEFFexport OPENAI_API_KEY="${KEY}"\r\n# other\r\nDATABASE_PASSWORD=secret\r\n`);
  expect(readFileSync(file, "utf8")).toBe(`OPENAI_API_KEY='${KEY}'\n`);
});

test.each([
  ["", [KEY]],
  [`${KEY} and more`, ["openai"]],
])("with %j piped in, setup %j stores and prints no key", (input, args) => {
  const { setup, file } = user();
  const { status, stdout, stderr } = setup(input, ...args);
  expect([status, existsSync(file)]).toEqual([2, false]);
  expect(stdout + stderr).not.toContain(KEY);
});
