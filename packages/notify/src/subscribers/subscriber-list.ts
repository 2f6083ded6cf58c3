import { randomBytes } from "node:crypto";
import { and, count, eq, gt, lte, type SQL } from "drizzle-orm";
import type { Choices } from "./choices.ts";
import type { Db } from "./open-database.ts";
import { outbox, requests, subscribers } from "./schema.ts";

const HOUR_MS = 60 * 60 * 1000;
/** How long a sign-up can be confirmed, and is kept. */
export const REQUEST_HOURS = 48;
/** Sign-ups of one mailbox in that time. */
const MOST_FOR_A_MAILBOX = 3;
/** Sign-ups of all mailboxes in an hour, which bounds the mail that many clients together can set off. */
const MOST_IN_AN_HOUR = 1000;

export interface Subscription {
  address: string;
  choices: Choices;
}

/** Who is subscribed. Only a token from their own mail can add, change or remove someone. */
export class SubscriberList {
  constructor(
    private readonly db: Db,
    private readonly now: () => Date,
  ) {}

  isFlooded(): boolean {
    return this.#countRequests(gt(requests.at, this.now().getTime() - HOUR_MS)) >= MOST_IN_AN_HOUR;
  }

  /** Queues the mail that asks for confirmation. It never looks at who is subscribed, so it cannot tell. */
  request({ address, choices }: Subscription): void {
    const mailbox = address.replace(/\+[^@]*/, "");
    if (this.#countRequests(and(eq(requests.mailbox, mailbox), this.#isLive())) >= MOST_FOR_A_MAILBOX) return;
    const token = newToken();
    this.db.transaction((tx) => {
      tx.insert(requests).values({ token, address, mailbox, choices, at: this.now().getTime() }).run();
      // Someone is waiting for it, so it goes before all the news.
      tx.insert(outbox).values({ request: token, due: 0, attempts: 0 }).run();
    });
  }

  findRequest(token: string): Subscription | undefined {
    return this.db
      .select()
      .from(requests)
      .where(and(eq(requests.token, token), this.#isLive()))
      .get();
  }

  /** Subscribes, or replaces an earlier subscription's choices. Confirming twice does no harm. */
  confirm(token: string): Subscription | undefined {
    const request = this.findRequest(token);
    if (request === undefined) return undefined;
    const { address, choices } = request;
    this.db
      .insert(subscribers)
      .values({ address, choices, token: newToken(), since: this.now().getTime() })
      .onConflictDoUpdate({ target: subscribers.address, set: { choices } })
      .run();
    return request;
  }

  findSubscriber(token: string): Subscription | undefined {
    return this.db.select().from(subscribers).where(eq(subscribers.token, token)).get();
  }

  /** Deletes every trace of the subscriber, and the mail that was waiting for them. */
  unsubscribe(token: string): void {
    const subscriber = this.findSubscriber(token);
    if (subscriber === undefined) return;
    this.db.transaction((tx) => {
      tx.delete(subscribers).where(eq(subscribers.token, token)).run();
      tx.delete(requests).where(eq(requests.address, subscriber.address)).run();
    });
  }

  forgetExpired(): void {
    this.db.delete(requests).where(lte(requests.at, this.#oldestLive())).run();
  }

  size(): number {
    return this.db.select({ size: count() }).from(subscribers).get()?.size ?? 0;
  }

  #countRequests(where: SQL | undefined): number {
    return this.db.select({ size: count() }).from(requests).where(where).get()?.size ?? 0;
  }

  #isLive(): SQL {
    return gt(requests.at, this.#oldestLive());
  }

  #oldestLive(): number {
    return this.now().getTime() - REQUEST_HOURS * HOUR_MS;
  }
}

function newToken(): string {
  return randomBytes(16).toString("hex");
}
