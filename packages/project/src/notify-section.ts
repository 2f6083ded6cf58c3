import { flag, listOf, name, oneOf, oneOrMore, section } from "@drift/input/fields";
import { z } from "zod";
import { variableName } from "./address-fields.ts";

interface Audience {
  /** The arms whose news is sent, or null for all. */
  arms: string[] | null;
  /** Whether each run's report is sent too, and not only changes. */
  reports: boolean;
}

/** Somewhere that news is sent. Each `_env` names the variable that holds an address or a secret. */
export type Channel = Audience &
  (
    | { type: "slack" | "discord"; url_env: string }
    | { type: "webhook"; url_env: string; secret_env: string }
    | { type: "email"; smtp_url_env: string; from: string; to_env?: string }
  );

export const MAILING_LIST = "subscribers";

/** An e-mail channel with no recipients of its own, which writes to those who sign up on the site. */
export function isMailingList(channel: Channel): channel is Channel & { type: "email" } {
  return channel.type === "email" && channel.to_env === undefined;
}

/** What receipts and messages call a channel. It is made of variables' names, so it gives no address away. */
export function channelName(channel: Channel): string {
  if (channel.type !== "email") return `${channel.type} ${channel.url_env}`;
  return channel.to_env === undefined ? MAILING_LIST : `email ${channel.to_env}`;
}

const audience = { arms: oneOrMore(name).nullable().default(null), reports: flag.default(false) };

const CHANNELS = {
  slack: section({ type: oneOf(["slack"]), url_env: variableName, ...audience }),
  discord: section({ type: oneOf(["discord"]), url_env: variableName, ...audience }),
  webhook: section({
    type: oneOf(["webhook"]),
    url_env: variableName,
    secret_env: variableName,
    ...audience,
  }),
  email: section({
    type: oneOf(["email"]),
    smtp_url_env: variableName,
    from: name.refine((value) => value.includes("@") && !/\p{Cc}/u.test(value), {
      error: "must be an e-mail address on one line, such as drift@example.org.",
    }),
    to_env: variableName.optional(),
    ...audience,
  }),
};

/** The type is read first, since it decides which other keys are valid. */
const channel = z
  .looseObject(
    { type: oneOf(["slack", "discord", "webhook", "email"]) },
    { error: "must be a channel, such as { type: slack, url_env: SLACK_URL }." },
  )
  .transform((written, context): Channel => {
    const result = CHANNELS[written.type].safeParse(written);
    if (result.success) return result.data;
    for (const issue of result.error.issues) context.addIssue({ ...issue });
    return z.NEVER;
  });

export const notifySection = listOf(channel)
  .superRefine((channels, context) => {
    const names = channels.map(channelName);
    for (const [index, each] of names.entries()) {
      if (names.indexOf(each) === index) continue;
      const message = `names the channel "${each}" twice. Keep one, and list all of its arms under "arms".`;
      context.addIssue({ code: "custom", path: [index], message });
    }
  })
  .default([]);
