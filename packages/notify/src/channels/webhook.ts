import { InputError } from "@drift/input/input-error";
import { Webhook } from "standardwebhooks";
import { httpSender } from "./http-sender.ts";
import { type Env, readVariable, type Sender } from "./sender.ts";

/** The specification asks for at least 24 random bytes, which are 32 characters of base64. */
const SECRET = /^(whsec_)?([A-Za-z0-9+/]{4}){8,}([A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{2}==)?$/;

export function readSigner(env: Env, name: string): Webhook {
  const secret = readVariable(env, name);
  if (SECRET.test(secret)) return new Webhook(secret);
  throw new InputError(
    `${name} must hold "whsec_" and at least 24 bytes in base64. Make one with: echo "whsec_$(openssl rand -base64 32)"`,
  );
}

/** Follows Standard Webhooks: every attempt has the same id, and its own time and signature. */
export function webhookSender(url: URL, signer: Webhook, now: () => Date): Sender {
  return httpSender(url, ({ key, type, at, sender, title, paragraphs, url, details }) => {
    const data = { project: sender, title, text: paragraphs.join("\n\n"), url, ...details };
    const body = JSON.stringify({ type, timestamp: at, data });
    const [id, time] = [`msg_${key}`, now()];
    return {
      body,
      headers: {
        "webhook-id": id,
        "webhook-timestamp": String(Math.floor(time.getTime() / 1000)),
        "webhook-signature": signer.sign(id, time, body),
      },
    };
  });
}
