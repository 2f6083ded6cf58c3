import { createTransport, type NodemailerError, type Transporter } from "nodemailer";
import { DeliveryError } from "../channels/sender.ts";
import type { Mail } from "./compose.ts";
import type { Smtp } from "./read-smtp.ts";

export const CONNECTIONS = 4;

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

/** RFC 3463's codes for a mailbox that does not exist. A bare 550 may as well mean that we may not relay. */
const NO_SUCH_MAILBOX = /^5\d\d[ -]5\.1\.(1|2|3|6|10)\b/;

/** A few connections to one SMTP server. */
export class Mailer {
  readonly #transport: Transporter;
  readonly #domain: string;

  constructor(smtp: Smtp, from: string) {
    this.#transport = createTransport(
      { ...smtp, ...TIMEOUTS, pool: true, maxConnections: CONNECTIONS, maxRequeues: 0 },
      { from },
    );
    this.#domain = from.replace(/^.*@|>.*$/g, "");
  }

  async send({ key, to, subject, text, unsubscribeUrl }: Mail): Promise<void> {
    const oneClick = unsubscribeUrl && {
      // Prepared, because folding would put a line break before the address, which some receivers fail on.
      "List-Unsubscribe": { prepared: true, value: `<${unsubscribeUrl}>` },
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    };
    const { rejected = [] } = await this.#transport
      .sendMail({
        to: to.map((address) => ({ name: "", address })),
        subject,
        text,
        messageId: `<${key}@${this.#domain}>`,
        headers: { "Auto-Submitted": "auto-generated", ...oneClick },
      })
      .catch(throwFailure);
    if (rejected.length === 0) return;
    const said = `The mail server refused ${rejected.length} of the ${to.length} addresses, and only the others have the message.`;
    throw new DeliveryError(said, "partial");
  }

  /** Connects and signs in, and sends nothing. */
  async verify(): Promise<void> {
    await this.#transport.verify().catch(throwFailure);
  }

  close(): void {
    this.#transport.close();
  }
}

/** The server's own words are left out, since they often repeat the recipient. */
function throwFailure({ code, command, response, responseCode, message }: NodemailerError): never {
  if (responseCode === undefined) {
    throw new DeliveryError(`The mail server could not be reached: ${message}`, "unreachable");
  }
  const said = `The mail server answered ${responseCode} to ${command}.`;
  if (code === "ETLS") throw new DeliveryError(`${said} Without TLS the password is not sent.`, "refused");
  if (command === "RCPT TO" && responseCode !== 421) {
    throw new DeliveryError(said, NO_SUCH_MAILBOX.test(response ?? "") ? "recipient" : "message");
  }
  if (responseCode < 500) throw new DeliveryError(said, "unreachable");
  if (code === "EMESSAGE") throw new DeliveryError(said, "message");
  throw new DeliveryError(`${said} Check the user name, the password and "from".`, "refused");
}
