import { count, eq, inArray, lte, sql } from "drizzle-orm";
import type { News } from "../news.ts";
import { SHELF_LIFE_MS } from "../news-queue.ts";
import { isChosen } from "./choices.ts";
import type { Db } from "./open-database.ts";
import { letters, outbox, requests, subscribers } from "./schema.ts";

const FIRST_WAIT_MS = 60 * 1000;
const LONGEST_WAIT_MS = 6 * 60 * 60 * 1000;

export interface QueuedMail {
  outbox: typeof outbox.$inferSelect;
  letters: typeof letters.$inferSelect | null;
  subscribers: typeof subscribers.$inferSelect | null;
  requests: typeof requests.$inferSelect | null;
}

/** Mail leaves it only once a server has taken it, so a crash can repeat what was in flight and lose nothing. */
export class MailQueue {
  readonly #due;

  constructor(
    private readonly db: Db,
    private readonly now: () => Date,
  ) {
    this.#due = db
      .select()
      .from(outbox)
      .leftJoin(letters, eq(outbox.letter, letters.id))
      .leftJoin(subscribers, eq(outbox.subscriber, subscribers.id))
      .leftJoin(requests, eq(outbox.request, requests.token))
      .where(lte(outbox.due, sql.placeholder("now")))
      .orderBy(outbox.due, outbox.id)
      .limit(sql.placeholder("most"))
      .prepare();
  }

  /** Queues news for those who chose it and had subscribed by then. Posting it again does nothing. */
  post(news: News): void {
    const at = this.now().getTime();
    const write = (): void => {
      const letter = { id: news.id, thread: news.thread, news, at };
      if (this.db.insert(letters).values(letter).onConflictDoNothing().run().changes === 0) return;
      // What has not gone yet of the same thread is out of date, and must not arrive after this.
      const thread = this.db.select({ id: letters.id }).from(letters).where(eq(letters.thread, news.thread));
      this.db.delete(outbox).where(inArray(outbox.letter, thread)).run();
      const add = this.db
        .insert(outbox)
        .values({ letter: news.id, subscriber: sql.placeholder("id"), due: at, attempts: 0 })
        .prepare();
      const readers = this.db
        .select()
        .from(subscribers)
        .where(lte(subscribers.since, Date.parse(news.at)))
        .all();
      for (const { id, choices } of readers) if (isChosen(news, choices)) add.run({ id });
    };
    this.db.transaction(write, { behavior: "immediate" });
  }

  due(most: number): QueuedMail[] {
    return this.#due.all({ now: this.now().getTime(), most });
  }

  remove(mails: QueuedMail[]): void {
    const ids = mails.map((mail) => mail.outbox.id);
    this.db.delete(outbox).where(inArray(outbox.id, ids)).run();
  }

  /** Waits twice as long after each refusal. */
  defer({ outbox: { id, attempts } }: QueuedMail): void {
    const due = this.now().getTime() + Math.min(FIRST_WAIT_MS * 2 ** attempts, LONGEST_WAIT_MS);
    this.db
      .update(outbox)
      .set({ due, attempts: attempts + 1 })
      .where(eq(outbox.id, id))
      .run();
  }

  /** For a failure that seems to be the server's. If it is this mail's after all, the others still get their turn. */
  moveToBack({ outbox: { id } }: QueuedMail): void {
    this.db.update(outbox).set({ due: this.now().getTime() }).where(eq(outbox.id, id)).run();
  }

  forgetExpired(): void {
    this.db
      .delete(letters)
      .where(lte(letters.at, this.now().getTime() - SHELF_LIFE_MS))
      .run();
  }

  size(): number {
    return this.db.select({ size: count() }).from(outbox).get()?.size ?? 0;
  }
}
