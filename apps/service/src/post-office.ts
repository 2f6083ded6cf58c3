import { setTimeout as sleep } from "node:timers/promises";
import type { Mailer } from "@drift/notify/mail/mailer";
import { MailQueue } from "@drift/notify/subscribers/mail-queue";
import { type Db, openDatabase } from "@drift/notify/subscribers/open-database";
import { type ListOwner, sendDueMail } from "@drift/notify/subscribers/send-due-mail";
import { SubscriberList } from "@drift/notify/subscribers/subscriber-list";
import type { Log } from "./log.ts";
import type { Vitals } from "./vitals.ts";

/** How often an empty outbox is looked at. `drift notify` fills it from another process. */
const IDLE_MS = 500;
const SWEEP_MS = 60 * 1000;
const LONGEST_PAUSE_MS = 5 * 60 * 1000;

interface Options {
  folder: string;
  mailer: Mailer;
  vitals: Vitals;
  log: Log;
  now: () => Date;
}

/** Holds the subscribers, and sends their mail for as long as the service runs. It never touches the record. */
export class PostOffice {
  readonly list: SubscriberList;
  readonly #db: Db;
  readonly #queue: MailQueue;
  readonly #stopping = new AbortController();
  #working: Promise<void> | undefined;
  #sweptAt = 0;

  constructor(private readonly options: Options) {
    const { folder, now, vitals } = options;
    this.#db = openDatabase(folder);
    this.list = new SubscriberList(this.#db, now);
    this.#queue = new MailQueue(this.#db, now);
    vitals.watch("subscribers", "Confirmed subscribers.", () => this.list.size());
    vitals.watch("mails_queued", "Subscribers' mail that has not gone yet.", () => this.#queue.size());
  }

  start(owner: ListOwner): void {
    this.#working = this.#work(owner);
  }

  /** Waits for the mail in flight. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#working;
    this.options.mailer.close();
    this.#db.$client.close();
  }

  async #work(owner: ListOwner): Promise<void> {
    const { signal } = this.#stopping;
    const wait = (milliseconds: number) => sleep(milliseconds, undefined, { signal }).catch(() => {});
    for (let failures = 0; !signal.aborted;) {
      try {
        if ((await this.#sendSome(owner)) === 0) await wait(IDLE_MS);
        failures = 0;
      } catch (error) {
        const pause = Math.min(1000 * 2 ** failures++, LONGEST_PAUSE_MS);
        this.options.log(`Mail waits ${pause / 1000} s. ${(error as Error).message}`);
        this.options.vitals.notePart("mail", false);
        await wait(pause);
      }
    }
  }

  /** Returns how many were tried, and throws if the server took none of them. */
  async #sendSome(owner: ListOwner): Promise<number> {
    const { mailer, vitals, log } = this.options;
    this.#sweep();
    const outcomes = await sendDueMail(this.#queue, mailer, owner);
    for (const failure of outcomes) {
      vitals.countMail(failure === null ? "sent" : failure.fault === "recipient" ? "bounced" : "deferred");
      if (failure?.fault === "message") log(`One mail will be tried again later. ${failure.message}`);
    }
    const outage = outcomes.find(
      (failure) => failure?.fault === "unreachable" || failure?.fault === "refused",
    );
    if (outcomes.includes(null)) vitals.notePart("mail", true);
    else if (outage) throw outage;
    return outcomes.length;
  }

  #sweep(): void {
    const time = this.options.now().getTime();
    if (Math.abs(time - this.#sweptAt) < SWEEP_MS) return;
    this.list.forgetExpired();
    this.#queue.forgetExpired();
    this.#sweptAt = time;
  }
}
