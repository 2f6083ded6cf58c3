import { MailQueue } from "../subscribers/mail-queue.ts";
import { openDatabase } from "../subscribers/open-database.ts";
import type { Sender } from "./sender.ts";

/** Only queues the mail, which takes a moment however long the list. `drift serve` sends it. */
export function mailingListSender(folder: string, now: () => Date): Sender {
  const db = openDatabase(folder);
  const queue = new MailQueue(db, now);
  return { send: async (message) => queue.post(message), close: () => void db.$client.close() };
}
