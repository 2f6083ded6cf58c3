import { unescape as decode } from "node:querystring";
import { InputError } from "@drift/input/input-error";
import { isLoopback } from "@drift/providers/base-url";
import { type Env, readVariable } from "../channels/sender.ts";

export interface Smtp {
  host: string;
  port: number;
  secure: boolean;
  requireTLS: boolean;
  ignoreTLS: boolean;
  auth?: { user: string; pass: string };
}

/** The URL is taken apart here because nodemailer would take any option from its query, such as one that turns TLS off. */
export function readSmtp(env: Env, name: string): Smtp {
  const url = URL.parse(readVariable(env, name));
  if (
    !url ||
    !/^smtps?:$/.test(url.protocol) ||
    !url.hostname ||
    url.search ||
    url.hash ||
    url.pathname.length > 1
  ) {
    throw new InputError(
      `${name} must look like smtp://user:password@mail.example.org:587 or smtps://…:465, with nothing after the port. Percent-encode any / ? # or @ in the password.`,
    );
  }
  const secure = url.protocol === "smtps:";
  const local = isLoopback(url.href);
  return {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port) || (secure ? 465 : 587),
    secure,
    // A password never leaves this machine in the clear. On loopback, no certificate could be valid.
    requireTLS: !local && url.username !== "",
    ignoreTLS: local,
    ...(url.username && { auth: { user: decode(url.username), pass: decode(url.password) } }),
  };
}
