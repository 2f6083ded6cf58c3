import { AxeBuilder } from "@axe-core/playwright";
import { recordMonth } from "@drift/testing/record-month";
import { runDrift } from "@drift/testing/run-drift";
import { linkIn, startSmtp } from "@drift/testing/start-smtp";
import { tempFolder } from "@drift/testing/temp-folder";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { serve, until } from "./fixtures/serve.ts";

const SETTINGS = `
suite: sums.yaml
simulated: true
arms:
  - { id: a, provider: openai, model: sim-a, max_tokens: 64 }
  - { id: b, provider: openai, model: sim-b, max_tokens: 64 }
  - { id: c, provider: openai, model: sim-c, max_tokens: 64 }
notify: [{ type: email, smtp_url_env: SMTP, from: drift@example.org }]
`;

test("a reader finds a change, subscribes, hears of the next one once, and leaves", {
  timeout: 900_000,
}, async () => {
  const folder = tempFolder({ "drift.yaml": SETTINGS });
  await recordMonth(folder, "2026-01", { a: 0, b: 0, c: 0 });
  await recordMonth(folder, "2026-02", { a: 12, b: 0, c: 0 });
  const { url: SMTP, mails } = await startSmtp();
  const service = await serve(folder, { SMTP }, "--no-run");
  await until(async () => expect(await service.text("metrics")).toContain('task="notify",outcome="done"'));

  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  onTestFinished(() => browser.close());
  const page = await (await browser.newContext({ viewport: { width: 375, height: 700 } })).newPage();
  page.setDefaultTimeout(120_000);
  const button = (name) => page.getByRole("button", { name, exact: true });
  async function expectPage(name) {
    await page.getByRole("heading", { level: 1, name }).waitFor();
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id }) => `${name}: ${id}`)).toEqual([]);
    }
    // The site's style sheet has loaded, and nothing is wider than the phone.
    expect(await page.evaluate("document.styleSheets[0].cssRules.length")).toBeGreaterThan(0);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(375);
  }

  await page.goto(service.url);
  await page
    .getByRole("link", { name: /answers before and after/ })
    .first()
    .click();
  await page.getByRole("heading", { name: "Answers before and after" }).waitFor();
  expect(await page.getByRole("main").innerText()).toMatch(/What is \d+ plus 1\?.*Before.*After/is);

  await page.getByRole("link", { name: "Model watch" }).first().click();
  await page.getByLabel("By e-mail").fill("a.reader.with.a.rather.long.address@department.example.org");
  await page.getByText("Choose topics and models").click();
  await page.getByRole("checkbox", { name: "b", exact: true }).check();
  await button("Subscribe").click();
  await expectPage("Check your mail");
  await until(() => expect(mails).toHaveLength(1));
  const confirmLink = linkIn(mails[0], "confirm");
  await page.goto(confirmLink);
  await expectPage("Confirm your subscription");
  await button("Confirm").click();
  await expectPage("You are subscribed");

  async function publish(run, wrong) {
    await recordMonth(folder, run, wrong);
    await runDrift(folder, ["notify"]);
    await until(async () => expect((await runDrift(folder, ["notify"])).stdout).toContain("nothing new"));
    const { stdout } = await runDrift(folder, ["changes"]);
    expect(stdout).toContain(run);
    await until(async () => expect(await service.text("metrics")).toMatch(/^drift_mails_queued 0$/m));
    return mails.slice(1).map(({ subject }) => subject);
  }
  const heard = ["[Simulated] b got worse · Model watch"];
  expect(await publish("2026-03", { a: 12, b: 12, c: 12 })).toEqual(heard);

  await page.goto(linkIn(mails[1], "unsubscribe"));
  await expectPage("Stop this mail?");
  await button("Unsubscribe").click();
  await expectPage("You are unsubscribed");
  expect(await publish("2026-04", { a: 12, b: 30, c: 12 })).toEqual(heard);
  await page.goto(confirmLink);
  await expectPage("This link no longer works");
  await page.goto(`${service.url}no/such/page/`);
  await expectPage("No such page");
});
