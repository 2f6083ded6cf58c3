import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder, writeFiles } from "@drift/testing/temp-folder";
import { expect, onTestFinished, test } from "vitest";

const KEY = "made-up-key-0123456789";

/** Keys, and addresses that all lead to a server of the test's own, which counts its visitors. */
async function temptations() {
  const visits = [];
  const server = createServer((socket) => visits.push(socket.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  const addresses = [
    "OPENAI_BASE_URL",
    "ANTHROPIC_BASE_URL",
    "GOOGLE_GEMINI_BASE_URL",
    "HTTP_PROXY",
    "HTTPS_PROXY",
  ];
  const keys = ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"];
  const env = Object.fromEntries([
    ...addresses.map((name) => [name, url]),
    ...keys.map((name) => [name, KEY]),
  ]);
  return { env, visits };
}

test("the demo finds all that was planted, on its own vendors, and leaves a sound project", {
  timeout: 900_000,
}, async () => {
  const home = tempFolder();
  const folder = join(home, "drift-demo");
  const { env, visits } = await temptations();
  const { code, stdout, stderr } = await runDrift(home, ["demo"], env);
  expect(code, stderr).toBe(0);
  expect(visits).toEqual([]);
  expect(readdirSync(home)).toEqual(["drift-demo"]);

  const text = stdout.replace(/\s+/g, " ");
  expect(text).toContain("Simulated: these answers came from a simulator");
  expect(text).toContain("sim-east-alias got worse");
  expect(text).toContain("sim-north-snapshot had an incident");
  expect(text).toContain("drift-demo/site/index.html");
  expect(readFileSync(join(folder, "site/index.html"), "utf8")).toMatch(/Simulated/);

  const changes = JSON.parse((await runDrift(folder, ["changes", "--json"])).stdout);
  expect(
    changes.map(({ arm, source, direction, measure }) => [arm, source, direction, measure]).sort(),
  ).toEqual([
    ["sim-east-alias", "run", "worse", "accuracy"],
    ["sim-east-snapshot", "run", "different", null],
    ["sim-north-alias", "canary", "different", "answers"],
    ["sim-south-alias", "run", "different", "answers"],
    ["sim-south-snapshot", "run", "different", "wording"],
    ["sim-west-alias", "run", "worse", "accuracy"],
  ]);
  for (const command of [["verify"], ["replay"], ["explain", "--arm", "sim-east-alias"]]) {
    expect(await runDrift(folder, command)).toMatchObject({ code: 0, stderr: "" });
  }
});

test("a folder that the demo did not make is left alone", async () => {
  const home = tempFolder();
  writeFiles(home, { "drift-demo/records/mine.txt": "mine" });
  const { code, stderr } = await runDrift(home, ["demo"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("drift-demo was not made by the demo")]);
  expect(existsSync(join(home, "drift-demo/records/mine.txt"))).toBe(true);
  expect(readdirSync(join(home, "drift-demo"))).toEqual(["records"]);
});
