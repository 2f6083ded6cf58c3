import { describeChoices } from "@drift/notify/subscribers/choices";
import { REQUEST_HOURS, type SubscriberList } from "@drift/notify/subscribers/subscriber-list";
import { getConnInfo } from "@hono/node-server/conninfo";
import { type Context, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { ClientLimit } from "./client-limit.ts";
import { type Page, sendPage } from "./page.ts";
import { readForm } from "./read-form.ts";
import { readSignUp } from "./read-sign-up.ts";

const FORM_BYTES = 16_000;

export interface SignUps {
  list: SubscriberList;
  /** The arms that the form may name. */
  arms: () => ReadonlySet<string>;
  /** Whether the last address in X-Forwarded-For is the client's. */
  behindProxy: boolean;
  now: () => Date;
}

const PAGES = {
  asked: {
    heading: "Check your mail",
    text: "A link is on its way to that address. Nothing else is sent until you follow it and confirm.",
  },
  busy: { heading: "Too many sign-ups", text: "Please try again in an hour." },
  large: { heading: "That form is too large", text: "Go back, and choose fewer models, or none for all." },
  expired: {
    heading: "This link no longer works",
    text: `A link lasts ${REQUEST_HOURS} hours. Sign up again on the front page for a new one.`,
  },
  gone: {
    heading: "You are unsubscribed",
    text: "Your address has been deleted, and no more mail will come.",
  },
  unknown: {
    heading: "This link has no subscription",
    text: "Either you have unsubscribed already, or part of the link was lost. Every mail ends with the whole of it.",
  },
} satisfies Record<string, Page>;

/** Mail scanners follow every link, so a GET only shows a button, and the POST acts. */
export function subscriptionRoutes(site: { title: string; home: string }, signUps: SignUps): Hono {
  const { list, arms, behindProxy, now } = signUps;
  const clients = new ClientLimit(now);
  const show = (c: Context, status: ContentfulStatusCode, page: Page) => sendPage(c, site, status, page);
  const token = (c: Context): string => c.req.query("token") ?? "";
  const clientOf = (c: Context): string => {
    const forwarded = behindProxy ? c.req.header("x-forwarded-for")?.split(",").at(-1)?.trim() : undefined;
    return forwarded || (getConnInfo(c).remote.address ?? "");
  };

  return new Hono()
    .post("/subscribe", async (c) => {
      const form = await readForm(c.req.raw, FORM_BYTES);
      if (form === null) return show(c, 413, PAGES.large);
      const wanted = readSignUp(form, arms());
      if (typeof wanted === "string") {
        return show(c, 400, { heading: "Please check the form", text: `${wanted} Go back and try again.` });
      }
      if (!clients.allows(clientOf(c)) || list.isFlooded()) {
        c.header("retry-after", "3600");
        return show(c, 429, PAGES.busy);
      }
      list.request(wanted);
      return show(c, 200, PAGES.asked);
    })
    .get("/confirm", (c) => {
      const request = list.findRequest(token(c));
      if (request === undefined) return show(c, 404, PAGES.expired);
      const text = `${request.address} will be sent ${describeChoices(request.choices)}.`;
      return show(c, 200, { heading: "Confirm your subscription", text, button: "Confirm" });
    })
    .post("/confirm", (c) => {
      const request = list.confirm(token(c));
      if (request === undefined) return show(c, 404, PAGES.expired);
      const text = `You will be sent ${describeChoices(request.choices)}. Every mail has a link to unsubscribe. To choose otherwise, sign up again.`;
      return show(c, 200, { heading: "You are subscribed", text });
    })
    .get("/unsubscribe", (c) => {
      const subscriber = list.findSubscriber(token(c));
      if (subscriber === undefined) return show(c, 404, PAGES.unknown);
      const text = `This address is sent ${describeChoices(subscriber.choices)}.`;
      return show(c, 200, { heading: "Stop this mail?", text, button: "Unsubscribe" });
    })
    .post("/unsubscribe", (c) => {
      // RFC 8058's one click comes here too: with no cookie, in either form encoding, and never to be redirected.
      if (list.findSubscriber(token(c)) === undefined) return show(c, 200, PAGES.unknown);
      list.unsubscribe(token(c));
      return show(c, 200, PAGES.gone);
    });
}
