import { siteUrl } from "@drift/reports/site-paths";
import { DeliveryError } from "../channels/sender.ts";
import { confirmationMail, type Mail, newsMail } from "../mail/compose.ts";
import { CONNECTIONS, type Mailer } from "../mail/mailer.ts";
import { messageOf, type Publisher } from "../message.ts";
import type { MailQueue, QueuedMail } from "./mail-queue.ts";

/** A publisher with the public address of its `drift serve`, where the links that confirm and unsubscribe lead. */
export interface ListOwner extends Publisher {
  service_url: string;
}

/**
 * Sends one mail on each connection, and returns what became of each: null if it went. Taking so few at a time
 * lets a confirmation overtake a long mailing, and bounds what a crash can send twice.
 */
export async function sendDueMail(
  queue: MailQueue,
  mailer: Mailer,
  owner: ListOwner,
): Promise<(DeliveryError | null)[]> {
  const done: QueuedMail[] = [];
  const outcomes = await Promise.all(
    queue.due(CONNECTIONS).map(async (queued) => {
      try {
        await mailer.send(compose(queued, owner));
        done.push(queued);
        return null;
      } catch (error) {
        if (!(error instanceof DeliveryError)) throw error;
        if (error.fault === "recipient") done.push(queued);
        else if (error.fault === "message") queue.defer(queued);
        else queue.moveToBack(queued);
        return error;
      }
    }),
  );
  if (done.length > 0) queue.remove(done);
  return outcomes;
}

function compose(
  { requests: request, letters: letter, subscribers: reader }: QueuedMail,
  owner: ListOwner,
): Mail {
  const link = (page: string, token: string): string => siteUrl(owner.service_url, `${page}?token=${token}`);
  if (request)
    return confirmationMail(owner.title, request.address, request.choices, link("confirm", request.token));
  if (!letter || !reader) throw new Error("The outbox holds mail with no letter or no subscriber.");
  return newsMail(messageOf(letter.news, owner), [reader.address], link("unsubscribe", reader.token));
}
