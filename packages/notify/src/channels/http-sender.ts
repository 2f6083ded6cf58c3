import { InputError } from "@drift/input/input-error";
import { countAt, tryJson } from "@drift/providers/json-fields";
import { retryAfterMs } from "@drift/providers/retry-after";
import { type Incoming, openTransport } from "@drift/providers/transport";
import { version } from "../../../../package.json";
import type { Message } from "../message.ts";
import { DeliveryError, type Env, readVariable, type Sender } from "./sender.ts";

const LIMITS = { timeoutMs: 15_000, maxBytes: 1_000_000 };
const DISCORD_NEEDS_THREAD = 220_001;

interface Post {
  body: string;
  headers?: Record<string, string>;
}

export function readUrl(env: Env, name: string): URL {
  const url = URL.parse(readVariable(env, name));
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new InputError(
    `${name} must hold a whole address that starts with https://, with no user name in it.`,
  );
}

/** Posts each message as JSON. A redirect is a failure, so that no reply can send the news elsewhere. */
export function httpSender(url: URL, write: (message: Message) => Post): Sender {
  const transport = openTransport(url.href);
  return {
    async send(message) {
      const { body, headers } = write(message);
      const reply = await transport.send(
        {
          method: "POST",
          path: url.pathname + url.search,
          headers: { "content-type": "application/json", "user-agent": `drift/${version}`, ...headers },
          body,
        },
        LIMITS,
      );
      if ("cause" in reply) throw new DeliveryError(reply.error, "unreachable");
      if (reply.status < 200 || reply.status > 299) throw failureOf(reply);
    },
    close: () => transport.close(),
  };
}

function failureOf({ status, headers, text }: Incoming): DeliveryError {
  // Slack's codes are words, such as `channel_is_archived`, and Discord's are numbers. The rest may repeat the address.
  const code = /^[a-z]+(_[a-z]+){1,5}$/.test(text) ? text : countAt(tryJson(text), "code");
  const said = `The server answered ${status}${code ? ` (${code})` : ""}.`;
  if (code === DISCORD_NEEDS_THREAD) {
    return new DeliveryError(`${said} The channel is a forum: add ?thread_id=ID to the address.`, "refused");
  }
  if (status === 408 || status === 429 || status >= 500) {
    return new DeliveryError(said, "unreachable", retryAfterMs(headers, null));
  }
  if ([400, 413, 422].includes(status)) return new DeliveryError(said, "message");
  return new DeliveryError(`${said} Check that the address is right, and has not been revoked.`, "refused");
}
