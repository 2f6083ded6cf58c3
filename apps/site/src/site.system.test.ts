import { once } from "node:events";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { tempFolder } from "@drift/testing/temp-folder";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { buildSite } from "./build-site.ts";
import { MARKUP, NOW, recordPanel } from "./fixtures/sample-project.ts";

const KINDS = [
  "",
  "arms/",
  "arms/north-alias/",
  "changes/",
  "runs/",
  "runs/2026-04/",
  "items/",
  "items/sum-0/",
  "cost/",
  "method/",
  "data/",
  "badges/",
];
const SCREENS = [
  { viewport: { width: 360, height: 740 }, colorScheme: "dark" },
  { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
] as const;

async function serveUnderSubPath() {
  const folder = tempFolder();
  await recordPanel(folder);
  await buildSite({ folder, out: join(folder, "www/watch"), now: NOW, subscribeUrl: "https://example.org/" });
  const app = new Hono().use(serveStatic({ root: join(folder, "www") }));
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/watch/`;
}

test("every kind of page reads in a browser, on a phone and at a desk", { timeout: 900_000 }, async () => {
  const root = await serveUnderSubPath();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  onTestFinished(() => browser.close());

  const plain = await browser.newPage({ javaScriptEnabled: false, ...SCREENS[0] });
  await plain.goto(root);
  const feed = await plain.getByRole("link", { name: "Atom feed" }).first().boundingBox();
  expect(feed.y + feed.height).toBeLessThan(SCREENS[0].viewport.height);
  await plain.getByRole("link", { name: "See the answers before and after" }).click();
  expect(await plain.locator(".quote.wrong pre").first().textContent()).toContain(MARKUP);
  const change = plain.url();

  const faults: string[] = [];
  for (const screen of SCREENS) {
    const page = await (await browser.newContext(screen)).newPage();
    await page.clock.setFixedTime(NOW);
    page.on(
      "request",
      (request) => request.url().startsWith(root) || faults.push(`fetched ${request.url()}`),
    );
    page.on("response", (response) => response.status() < 400 || faults.push(`no ${response.url()}`));
    for (const url of [change, ...KINDS.map((path) => root + path)]) {
      await page.goto(url);
      const { ran, width } = await page.evaluate(`(() => {
        for (const folded of document.querySelectorAll("details")) folded.open = true;
        return { ran: window.ran, width: document.documentElement.scrollWidth };
      })()`);
      if (ran) faults.push(`${url} ran an answer's script`);
      if (width > screen.viewport.width) faults.push(`${url} is ${width} px wide`);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      faults.push(
        ...violations.map(({ id, nodes }) => `${url} ${screen.colorScheme}: ${id} at ${nodes[0].html}`),
      );
    }
  }
  expect(faults).toEqual([]);

  const later = await browser.newPage();
  for (const [now, isOverdue] of [
    [NOW, false],
    [new Date("2026-08-01"), true],
  ]) {
    await later.clock.setFixedTime(now);
    await later.goto(root);
    expect(await later.locator("#overdue").isVisible()).toBe(isOverdue);
    expect(await later.locator(".now .steady").count()).toBe(isOverdue ? 0 : 2);
    expect((await later.locator("h1").textContent()).startsWith("When last measured")).toBe(isOverdue);
  }
});
