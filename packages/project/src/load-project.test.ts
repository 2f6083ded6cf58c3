import { join } from "node:path";
import { InputError } from "@drift/input/input-error";
import { tempFolder } from "@drift/testing/temp-folder";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { defaultArm } from "./arm-defaults.ts";
import { loadProject, readProjectIfAny } from "./load-project.ts";
import { parseProject } from "./parse-project.ts";

const config = (top = "", arm = "") =>
  `suite: s\narms:\n  - { id: a, provider: openai, model: m, ${arm} }\n${top}`;
const parse = (text: string) => parseProject(text, { file: "drift.yaml", readFile: () => "no placeholder" });

test("a suite and arms are enough", () => {
  const folder = tempFolder({ "drift.yaml": config() });
  const project = loadProject(folder);
  expect(project).toMatchObject({
    folder,
    suite: join(folder, "s"),
    repeats: 5,
    budget_usd: null,
    schedule: { every: "month", sittings: 5 },
    canary: { suite: null, samples: 1 },
    notify: [],
    simulated: false,
    arms: [
      { concurrency: 8, timeout_seconds: 120, max_attempts: 7, settings: { max_tokens: 2048, mode: "live" } },
    ],
  });
  expect(project.arms).toEqual([{ ...defaultArm("a", { provider: "openai", model: "m" }), line: 3 }]);
});

test("a config saved on Windows gives the same settings", () => {
  const windows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const text =
    "suite: s\narms:\n- id: 01\n  provider: OpenAI\n  model: 3.10\n  prompt_file: p\\t.md\n  system: |\n    a\n    b\n";
  const [arm] = loadProject(
    tempFolder({ "drift.yaml": windows(text), "p/t.md": windows("Sort:\n{input}") }),
  ).arms;
  expect(arm).toMatchObject({
    id: "01",
    settings: { provider: "openai", model: "3.10", system: "a\nb\n", template: "Sort:\n{input}" },
  });
});

test("the usual sittings always share the repeats equally", () => {
  const sittings = (repeats: number) => parse(config(`repeats: ${repeats}`)).schedule.sittings;
  expect([1, 2, 3, 4, 5, 6, 8, 10, 11].map(sittings)).toEqual([1, 2, 3, 4, 5, 6, 4, 5, 1]);
});

test("the canary can be turned off or set", () => {
  expect(parse(config("canary: off")).canary).toBeNull();
  expect(parse(config("canary: { suite: c.yaml, samples: 3, run_on_alarm: yes }")).canary).toEqual({
    suite: join(process.cwd(), "c.yaml"),
    samples: 3,
    run_on_alarm: true,
  });
});

test("channels name their secrets", () => {
  const text = `notify:
  - { type: webhook, url_env: U, secret_env: S, arms: a }
  - { type: email, smtp_url_env: SMTP, from: drift@example.org, reports: true }`;
  expect(parse(config(text)).notify).toEqual([
    { type: "webhook", url_env: "U", secret_env: "S", arms: ["a"], reports: false },
    { type: "email", smtp_url_env: "SMTP", from: "drift@example.org", arms: null, reports: true },
  ]);
});

test.each([
  [config("repeat: 3"), ':4: unknown key "repeat". Did you mean "repeats"?'],
  [config("repeats: 0"), ':4: "repeats" must be a whole number'],
  [config("budget_usd: 1,500"), ':4: "budget_usd" must be US$'],
  [
    config("schedule: { sittings: 2 }"),
    ':4: 5 repeats cannot be shared equally among 2 sittings. Set "sittings" to one of 1, 5',
  ],
  [
    config("repeats: 10\nschedule: { every: week, sittings: 10 }"),
    ":5: 10 sittings, a day apart, do not fit in a week",
  ],
  [config("canary: daily"), ':4: "canary" must be true, false, or settings'],
  [config("site_url: example.org"), ':4: "site_url" must be a whole address'],
  [config("recipients: [age1short]"), ':4: each entry of "recipients" must be a whole age public key'],
  [config("notify: [{ type: webhook, url_env: U }]"), ':4: "secret_env" is missing'],
  [config("notify: [{ type: slack, url_env: U, arms: [b] }]"), ':4: there is no arm "b"'],
  [config("  - { id: a, provider: google, model: m }"), ':4: id "a" is already used on line 3'],
  [config("  - { id: b, provider: openai-compatible, model: m }"), ':4: "base_url" is needed'],
  [config("", "role: aliass"), ':3: "role" must be one of snapshot, alias, control. Did you mean "alias"?'],
  [config("", "api_key_env: $KEY"), ':3: "api_key_env" must be the name of an environment variable'],
  [config("", "prompt_file: p.md"), ':3: "p.md" does not hold {input}'],
  [config("", "params: { n: 5 }"), ':3: "params" cannot set "n"'],
  [config("", "price: { input: 1 }"), ':3: "output" is missing'],
  ["suite: s\narms:\n  # - id: a\n", ":2: there are no arms. Uncomment one"],
  ["", ':1: "suite" is missing'],
])("%j is refused", (text, message) => {
  expect(() => parse(text)).toThrow(`drift.yaml${message}`);
});

const SECRET = "Zq7".repeat(10);

test.each([
  config("", `api_key_env: sk-${SECRET}`),
  config("", `api_key_env: AIza${SECRET}`),
  config("", `params: { api_key: ${SECRET} }`),
  config("", `base_url: "https://me:${SECRET}@example.org/v1"`),
  config("", `base_url: "https://example.org/v1?key=${SECRET}"`),
  config(`# old key: sk-ant-${SECRET}`),
  config(`recipients: AGE-SECRET-KEY-1${SECRET}`),
  config(`notify: [{ type: slack, url_env: "https://hooks.slack.com/services/${SECRET}" }]`),
])("a secret is refused and not repeated (%#)", (text) => {
  expect(() => parse(text)).toThrow(/^drift\.yaml:\d: this looks like/);
  expect(() => parse(text)).not.toThrow(SECRET);
});

test("ordinary words are not taken for secrets", () => {
  const system = "Use the risk-assessment-guidelines.\nAuthorization: ask a manager first.";
  const text = stringify({ suite: "s", arms: [{ id: "a", provider: "openai", model: "m", system }] });
  expect(parse(text).arms[0].settings.system).toBe(system);
});

test("work that calls no model needs neither arms nor a config, but a misnamed one is noticed", () => {
  expect(readProjectIfAny(tempFolder())).toBeNull();
  expect(readProjectIfAny(tempFolder({ "drift.yaml": "suite: s\narms:\n" }))?.arms).toEqual([]);
  expect(() => loadProject(tempFolder())).toThrow('"drift init"');
  expect(() => readProjectIfAny(tempFolder({ "drift.yml": config() }))).toThrow(
    "rename this file to drift.yaml",
  );
});

test("any value under any key gives a project or a message, never a crash", async () => {
  const top = fc.constantFrom(
    "suite",
    "arms",
    "schedule",
    "canary",
    "notify",
    "recipients",
    "site_url",
    "repeats",
  );
  const inArm = fc.constantFrom("id", "price", "params", "base_url", "prompt_file", "role");
  const property = fc.property(
    fc.oneof(
      top.map((key) => ({ key, isTop: true })),
      inArm.map((key) => ({ key, isTop: false })),
    ),
    fc.jsonValue({ maxDepth: 2 }),
    ({ key, isTop }, value) => {
      const arm = { id: "a", provider: "openai", model: "m", ...(!isTop && { [key]: value }) };
      try {
        expect(
          parse(stringify({ suite: "s", arms: [arm], ...(isTop && { [key]: value }) })).arms,
        ).toHaveLength(1);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 500 });
});
