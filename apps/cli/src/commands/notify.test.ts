import { recordMonth } from "@drift/testing/record-month";
import { runDrift } from "@drift/testing/run-drift";
import { startReceiver } from "@drift/testing/start-receiver";
import { tempFolder } from "@drift/testing/temp-folder";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";

const SETTINGS = `
suite: sums.yaml
arms: [{ id: a, provider: openai, model: sim-a, max_tokens: 64 }]
notify:
  - { type: slack, url_env: SLACK }
  - { type: webhook, url_env: HOOK, secret_env: SECRET }
  - { type: email, smtp_url_env: SMTP, from: drift@example.org }
`;

test("it says what went and what waits, and its exit code says why", async () => {
  const folder = tempFolder({ "drift.yaml": SETTINGS });
  await recordMonth(folder, "2026-01", { a: 0 });
  await recordMonth(folder, "2026-02", { a: 12 });
  const { url, posts } = await startReceiver(({ path }) =>
    path === "/revoked" ? { status: 404 } : undefined,
  );
  const env = { HOOK: `${url}/hook`, SECRET: `whsec_${Buffer.alloc(32, 7).toString("base64")}` };
  const notify = (SLACK, ...args) => runDrift(folder, ["notify", ...args], { ...env, SLACK });

  expect((await notify("", "--dry-run")).stdout).toContain("a got worse (waiting)");
  expect(posts).toEqual([]);
  const unset = await notify("");
  expect(unset).toMatchObject({
    code: 2,
    stdout: "webhook HOOK: 1 message sent.\n  [Simulated] a got worse\n",
  });
  expect(unset.stderr).toMatch(/SLACK is not set.*subscribers: none are kept in this folder/s);
  const [{ body, headers }] = posts;
  expect(new Webhook(env.SECRET).verify(body, headers)).toMatchObject({ type: "change.found" });

  expect((await notify(`${url}/revoked`)).code).toBe(3);
  expect((await notify(`${url}/slack`)).code).toBe(0);
  expect(posts.map(({ path }) => path)).toEqual(["/hook", "/revoked", "/slack"]);
});
