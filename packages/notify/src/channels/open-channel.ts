import type { Channel } from "@drift/project/notify-section";
import { Mailer } from "../mail/mailer.ts";
import { readSmtp } from "../mail/read-smtp.ts";
import { discordSender } from "./discord.ts";
import { readUrl } from "./http-sender.ts";
import { mailingListSender } from "./mailing-list.ts";
import type { Env, Sender } from "./sender.ts";
import { slackSender } from "./slack.ts";
import { readRecipients, teamMailSender } from "./team-mail.ts";
import { readSigner, webhookSender } from "./webhook.ts";

export interface Surroundings {
  env: Env;
  now: () => Date;
}

/** Throws an `InputError` if one of its variables is missing or malformed. It connects only to send. */
export function openChannel(channel: Channel, folder: string, { env, now }: Surroundings): Sender {
  switch (channel.type) {
    case "slack":
      return slackSender(readUrl(env, channel.url_env));
    case "discord":
      return discordSender(readUrl(env, channel.url_env));
    case "webhook": {
      const signer = readSigner(env, channel.secret_env);
      return webhookSender(readUrl(env, channel.url_env), signer, now);
    }
    case "email": {
      if (channel.to_env === undefined) return mailingListSender(folder, now);
      const to = readRecipients(env, channel.to_env);
      return teamMailSender(new Mailer(readSmtp(env, channel.smtp_url_env), channel.from), to);
    }
  }
}
