import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { getPath } from "hono/utils/url";
import type { Log } from "../log.ts";
import type { Vitals } from "../vitals.ts";
import { sendPage } from "./page.ts";
import { type SignUps, subscriptionRoutes } from "./subscription-routes.ts";

export interface AppOptions {
  title: string;
  /** The public addresses of the site and of the service, each ending in a slash. */
  home: string;
  serviceUrl: string;
  /** The built site, which is all that is served from the disk. */
  siteFolder: string;
  signUps: SignUps | null;
  vitals: Vitals;
  log: Log;
}

export function createApp(options: AppOptions): Hono {
  const { home, serviceUrl, siteFolder, signUps, vitals, log } = options;
  const prefixes = [home, serviceUrl]
    .map((url) => getPath(new Request(url)))
    .sort((a, b) => b.length - a.length);
  const hasSite = (): boolean => existsSync(join(siteFolder, "index.html"));
  const app = new Hono({ getPath: (request) => withoutPrefix(getPath(request), prefixes) });

  app.use(async (c, next) => {
    c.header("x-content-type-options", "nosniff");
    await next();
    vitals.countRequest(c.res.status);
  });
  app.get("/healthz", (c) => {
    const health = vitals.health(hasSite());
    return c.json(health, health.status === "down" ? 503 : 200, { "cache-control": "no-store" });
  });
  app.get("/metrics", async (c) =>
    c.text(await vitals.metrics(), 200, { "content-type": vitals.contentType }),
  );
  if (signUps) app.route("/", subscriptionRoutes(options, signUps));

  app.get("*", async (c, next) => {
    const { path } = c.req;
    if (path.includes("/.")) return c.notFound();
    // A page's links are relative, so its address must end in a slash.
    const isPage = !path.endsWith("/") && existsSync(join(siteFolder, path, "index.html"));
    if (isPage || prefixes.includes(`${path}/`))
      return c.redirect(`./${encodeURIComponent(path.split("/").at(-1) ?? "")}/`, 301);
    c.header("cache-control", "no-cache");
    return next();
  });
  // Feed readers ask often, for what seldom changes.
  const tagged = etag();
  app.get("*", (c, next) => (/\/feed\.(xml|json)$/.test(c.req.path) ? tagged(c, next) : next()));
  mkdirSync(siteFolder, { recursive: true });
  app.get("*", serveStatic({ root: siteFolder }));

  app.notFound((c) => {
    if (hasSite())
      return sendPage(c, options, 404, { heading: "No such page", text: "Nothing is at this address." });
    c.header("retry-after", "10");
    return sendPage(c, options, 503, { heading: "The site is being built", text: "Try again in a moment." });
  });
  app.onError((error, c) => {
    log(`A request failed: ${error.message}`);
    return sendPage(c, options, 500, { heading: "Something went wrong", text: "Please try again later." });
  });
  return app;
}

/** A proxy that serves us under a path may or may not take that path off. */
function withoutPrefix(path: string, prefixes: string[]): string {
  const prefix = prefixes.find((each) => path.startsWith(each));
  return prefix === undefined ? path : path.slice(prefix.length - 1);
}
