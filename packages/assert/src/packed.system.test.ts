import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { packageRoot } from "@drift/project/package-root";
import { startSimulator } from "@drift/simulator/start-simulator";
import { codeBlocks } from "@drift/testing/code-blocks";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, onTestFinished, test } from "vitest";

const { devDependencies } = JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8"));

const EXAMPLES = ["library", "stability"].flatMap((page) =>
  codeBlocks(`docs/${page}.md`, "ts").map((code, place) => [`${page}-${place + 1}.test.ts`, code]),
);

/** Types that had decayed to `any` would let every example through. */
const MISTAKES = `import { assertPassRate, stabilityOf } from "model-drift";
import "model-drift/vitest";
import { expect } from "vitest";
// @ts-expect-error
assertPassRate([true], { minrate: 0.9 });
// @ts-expect-error
stabilityOf([], ["buy", "sell"]).majority === "hold";
// @ts-expect-error
expect([true]).toMeetPassRate({ minRate: "high" });
`;

async function run(cwd, [command, ...args], env = {}) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env: { ...process.env, ...env } })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** From a copy, since packing builds, and other tests are running the build that is here. */
async function pack() {
  const copy = tempFolder();
  const filter = (path) => !["node_modules", "dist", ".git", ".drift"].includes(basename(path));
  cpSync(packageRoot, copy, { recursive: true, filter });
  symlinkSync(realpathSync(join(packageRoot, "node_modules")), join(copy, "node_modules"));
  await run(copy, ["npm", "pack"]);
  return join(
    copy,
    readdirSync(copy).find((name) => name.endsWith(".tgz")),
  );
}

test("a new Vitest project runs every example of the docs, with types", { timeout: 1_200_000 }, async () => {
  const compilerOptions = { strict: true, target: "ESNext", module: "NodeNext", noEmit: true };
  const project = tempFolder({
    ...Object.fromEntries(EXAMPLES),
    "mistakes.ts": MISTAKES,
    "package.json": JSON.stringify({ private: true, type: "module" }),
    "tsconfig.json": JSON.stringify({ compilerOptions: { ...compilerOptions, types: ["node"] } }),
  });
  const tools = ["vitest", "typescript", "@types/node"].map((name) => `${name}@${devDependencies[name]}`);
  await run(project, ["npm", "install", "--no-audit", "--no-fund", await pack(), ...tools]);

  const simulator = await startSimulator({
    models: { "my-model": ({ choices }) => choices?.[0] ?? "Billing." },
  });
  onTestFinished(simulator.close);
  const exported = new Set();
  const collector = createServer((request, response) => {
    exported.add(request.url);
    request.resume().on("end", () => response.end("{}"));
  });
  await once(collector.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => collector.close().closeAllConnections());
  const address = `http://127.0.0.1:${collector.address().port}`;

  const vitest = ["node_modules/.bin/vitest", "run", "--maxWorkers=1", "--testTimeout=60000"];
  const output = await run(project, vitest, {
    NO_COLOR: "1",
    MODEL_URL: simulator.baseUrl("openai"),
    OPIK_URL_OVERRIDE: `${address}/api`,
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${address}/v1/traces`,
  });
  expect(output).toContain(`Test Files  ${EXAMPLES.length} passed`);
  expect([...exported]).toEqual(expect.arrayContaining(["/v1/traces", "/api/v1/private/spans/batch"]));
  await run(project, ["node_modules/.bin/tsc"]);
});
