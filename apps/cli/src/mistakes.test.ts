import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { startSimulator } from "@drift/simulator/start-simulator";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { afterAll, expect, test } from "vitest";

const simulator = await startSimulator({ models: { "sim-a": () => "2", "sim-b": () => "3" } });
const other = createServer((_, reply) => reply.writeHead(404).end("Not Found")).listen(0, "127.0.0.1");
await once(other, "listening");
afterAll(() => Promise.all([simulator.close(), other[Symbol.asyncDispose]()]));

const NO_API = `http://127.0.0.1:${other.address().port}`;
const ADDRESS = simulator.baseUrl("openai-compatible");
const SUITE = {
  "s.csv": `input,expected\n${Array.from({ length: 12 }, (_, n) => `Question ${n},2\n`).join("")}`,
};
const WATCH = {
  "watch/drift.yaml": "suite: s.csv\narms: []\n",
  "watch/data/a.csv": "run,arm,item,passed\nr,a,q,true\n",
};
const compare = (folder, url, candidate = "sim-b") =>
  runDrift(folder, [
    "compare",
    "sim-a",
    candidate,
    "--base-url",
    url,
    "--suite",
    "s.csv",
    "--format",
    "markdown",
  ]);

test.each([["changes"], ["canary"], ["site", "build"], ["gate", "log"], ["status"]])(
  "%s in the wrong folder stops, and names the project",
  async (...args) => {
    const folder = tempFolder(WATCH);
    const [above, below] = await Promise.all([
      runDrift(folder, args),
      runDrift(join(folder, "watch/data"), args),
    ]);
    expect(above).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("project in watch,"),
    });
    expect(below).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/project in .+watch,/),
    });
    expect(existsSync(join(folder, "site"))).toBe(false);
  },
);

test("an import in a project's subfolder says that it starts another record", async () => {
  const { code, stderr } = await runDrift(join(tempFolder(WATCH), "watch/data"), ["import", "a.csv"]);
  expect(code).toBe(0);
  expect(stderr).toMatch(/a records\/ of its own here\. To use the project in .+watch,/);
});

test("a workbook is named as one", async () => {
  const { stderr } = await runDrift(tempFolder({ "a.xlsx": "PK" }), ["import", "a.xlsx"]);
  expect(stderr).toContain("does not read workbooks");
});

test("a wrong address is not blamed on the key, nor a misspelt model said to be gone", async () => {
  const folder = tempFolder(SUITE);
  expect((await compare(folder, NO_API)).stdout).toContain("because the address is not that of the API");
  expect((await compare(folder, ADDRESS, "sim-bb")).stdout).toContain(
    "because the server has no model of that name",
  );
  expect((await compare(folder, "127.0.0.1:8080/v1")).stderr).toMatch(/--base-url.*starts with https/);
});

test("a comparison says what its count of items assumes, and `report` leads to it", async () => {
  const folder = tempFolder(SUITE);
  expect((await compare(folder, ADDRESS)).stdout).toContain(
    "that disagree as much as these, finding 5.0 points",
  );
  expect((await runDrift(folder, ["report"])).stderr).toMatch(/The latest is compare-.*drift diff/);
});

test("doctor does not call an arm ready that it could not check", async () => {
  const arm = { id: "a", provider: "openai-compatible", model: "m", base_url: NO_API };
  const folder = tempFolder({ ...SUITE, "drift.yaml": JSON.stringify({ suite: "s.csv", arms: [arm] }) });
  await runDrift(folder, ["suite", "freeze"]);
  const { stdout } = await runDrift(folder, ["doctor"]);
  expect(stdout).toContain("1 arm could not be checked, and may fail");
  expect(stdout).not.toContain("Ready.");
});
