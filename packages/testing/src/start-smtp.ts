import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { simpleParser } from "mailparser";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";
import { onTestFinished } from "vitest";

export interface ReceivedMail {
  /** From the envelope. */
  to: string[];
  raw: string;
  subject: string;
  text: string;
  messageId: string;
}

/** An SMTP server on loopback that keeps what it is sent, until the test ends. It answers once `onMail` has settled. */
export async function startSmtp(
  options: SMTPServerOptions = {},
  onMail: (mail: ReceivedMail) => unknown = () => {},
): Promise<{ url: string; mails: ReceivedMail[] }> {
  const mails: ReceivedMail[] = [];
  async function receive(raw: Buffer, to: string[]): Promise<void> {
    const { subject = "", text = "", messageId = "" } = await simpleParser(raw);
    const mail = { to, raw: raw.toString(), subject, text, messageId };
    mails.push(mail);
    await onMail(mail);
  }
  const server = new SMTPServer({
    ...{ authOptional: true, disabledCommands: ["STARTTLS"], disableReverseLookup: true, closeTimeout: 100 },
    onData(stream, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address);
      buffer(stream)
        .then((raw) => receive(raw, to))
        .then(() => done(), done);
    },
    ...options,
  });
  // A client that is killed resets its connections.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise<void>((done) => server.close(() => done())));
  return { url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`, mails };
}

export function smtpError(responseCode: number, message: string): Error {
  return Object.assign(new Error(message), { responseCode });
}

/** The link in a mail to one of the service's pages. */
export function linkIn(mail: ReceivedMail, page: "confirm" | "unsubscribe"): string {
  const link = mail.text.match(new RegExp(`^http\\S+/${page}\\?token=\\w+$`, "m"))?.[0];
  if (link === undefined) throw new Error(`No link to ${page} in: ${mail.text}`);
  return link;
}
