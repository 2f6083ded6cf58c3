import { InputError } from "@drift/input/input-error";
import { newsMail } from "../mail/compose.ts";
import type { Mailer } from "../mail/mailer.ts";
import { type Env, readVariable, type Sender } from "./sender.ts";

export function readRecipients(env: Env, name: string): string[] {
  const addresses = readVariable(env, name)
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (addresses.length > 0 && addresses.every((each) => /^[^@<>"]+@[^@<>"]+$/.test(each))) return addresses;
  throw new InputError(`${name} must hold bare e-mail addresses with commas between them, and no names.`);
}

export function teamMailSender(mailer: Mailer, to: string[]): Sender {
  return { send: (message) => mailer.send(newsMail(message, to, null)), close: () => mailer.close() };
}
