import { join } from "node:path";
import { defaultArm } from "@drift/project/arm-defaults";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, test } from "vitest";
import { resolveArms } from "./resolve-arms.ts";

const ENV = { OPENAI_API_KEY: "usual", MINE: "mine" };
const LOCAL = "http://127.0.0.1:8080/v1";
const PROJECT = {
  arms: [defaultArm("triage", { provider: "openai", model: "gpt-4o", system: "Sort.", mode: "batch" })],
};
const resolve = async (...choices) => resolveArms(choices, PROJECT, ENV, new Date("2027-01-05"));

test("an arm keeps its settings, and is asked live", async () => {
  const [arm] = await resolve({ name: "triage", maxTokens: 9 });
  expect(arm).toMatchObject({
    id: "triage",
    apiKey: "usual",
    settings: { system: "Sort.", max_tokens: 9, mode: "live" },
  });
});

test("a short name needs no project", async () => {
  const [arm] = await resolveArms([{ name: "opus-4-6" }], null, ENV, new Date("2027-01-05"));
  expect(arm).toMatchObject({ id: "claude-opus-4-6", missingKey: "ANTHROPIC_API_KEY" });
});

test("with an address, a vendor's model goes there, and without the vendor's key", async () => {
  const arms = await resolve({ name: "gpt-4o", baseUrl: LOCAL }, { name: `openai:o3@${LOCAL}` });
  expect(arms.map(({ settings, apiKey }) => [settings.provider, settings.base_url, apiKey])).toEqual([
    ["openai-compatible", LOCAL, null],
    ["openai", LOCAL, null],
  ]);
});

test("a named key reaches one host", async () => {
  const named = (...names) => resolve(...names.map((name) => ({ name, apiKeyEnv: "MINE" })));
  expect((await named("gpt-4o", `qwen3:4b@${LOCAL}`)).map(({ apiKey }) => apiKey)).toEqual(["usual", "mine"]);
  await expect(named("gpt-4o", "opus-4-6")).rejects.toThrow("one key to two hosts");
});

test("one model with two prompts makes two arms", async () => {
  const promptFile = join(tempFolder({ "p.md": "\uFEFFSay:\r\n{input}" }), "p.md");
  const arms = await resolve({ name: "gpt-4o" }, { name: "gpt-4o", promptFile });
  expect(arms.map(({ id, settings }) => [id, settings.template])).toEqual([
    ["gpt-4o/baseline", undefined],
    ["gpt-4o/candidate", "Say:\n{input}"],
  ]);
});

test("an aide that is also a side takes the longer name", async () => {
  const ids = async (...names) =>
    (await resolve(...names.map((name) => ({ name })), { name: "o3", aide: "proposer" })).map(({ id }) => id);
  expect(await ids("o3", "gpt-4o")).toEqual(["o3", "gpt-4o", "o3/proposer"]);
  expect(await ids("o3", "o3")).toEqual(["o3/baseline", "o3/candidate", "o3/proposer"]);
  expect(await ids("triage", "gpt-4o")).toEqual(["triage", "gpt-4o", "o3"]);
});

test("a prompt file's fault is told without the name of a config key", async () => {
  const folder = tempFolder({ "p.md": "Say" });
  const withFile = (name) => resolve({ name: "o3", promptFile: join(folder, name) });
  await expect(withFile("p.md")).rejects.toThrow(/^"[^"]+" does not hold \{input\}/);
  await expect(withFile("q.md")).rejects.toThrow(/^[^"]+q\.md: there is no such file/);
});

test.each([
  [{ name: "triag" }, 'Did you mean "triage"?'],
  [{ name: "gpt-4o@localhost:8080/v1" }, "must start with http://"],
  [{ name: "openai:mine@http:/127.0.0.1" }, "must start with http://"],
  [{ name: "llama3" }, "MODEL@http://"],
  [{ name: "llama3", baseUrl: "localhost:8080" }, "needs a base_url"],
  [{ name: "triage", baseUrl: LOCAL }, "are for model names"],
  [{ name: "gpt-4o", params: { n: 3 } }, "Use repeats"],
])("%j is refused", async (choice, message) => {
  await expect(resolve(choice)).rejects.toThrow(message);
});
