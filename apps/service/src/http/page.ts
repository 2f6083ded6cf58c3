import { printable } from "@drift/reports/printable";
import type { Context } from "hono";
import { html } from "hono/html";
import type { ContentfulStatusCode } from "hono/utils/http-status";

export interface Page {
  heading: string;
  text: string;
  /** A button that posts back to the page's own address. */
  button?: string;
}

/** A token in the address must reach no cache, no other site and no frame. */
const HEADERS = {
  "cache-control": "no-store",
  "referrer-policy": "no-referrer",
  "content-security-policy":
    "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
};

/** One of the service's own pages, in the site's style. `home` is where the site is read. */
export function sendPage(
  c: Context,
  { title, home }: { title: string; home: string },
  status: ContentfulStatusCode,
  { heading, text, button }: Page,
): Response | Promise<Response> {
  // Relative, so that it holds behind a proxy that serves us under a path.
  const root = "../".repeat(Math.max(0, c.req.path.split("/").length - 2));
  const page = html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<title>${heading} · ${printable(title)}</title>
<link rel="stylesheet" href="${root}site.css">
<link rel="icon" href="${root}icon.svg">
</head>
<body>
<header class="masthead"><a class="name" href="${home}">${printable(title)}</a></header>
<main>
<div class="opening"><h1>${heading}</h1><p class="lead">${printable(text)}</p></div>
${button && html`<form method="post"><p><button>${button}</button></p></form>`}
<p><a href="${home}">Go to the front page</a></p>
</main>
</body>
</html>`;
  return c.html(page, status, HEADERS);
}
