import { InputError } from "@drift/input/input-error";
import { type Channel, channelName, isMailingList } from "@drift/project/notify-section";
import type { Project } from "@drift/project/project";
import { DeliveryError } from "./channels/sender.ts";
import { type Context, type Delivery, deliver } from "./deliver.ts";
import { Mailer } from "./mail/mailer.ts";
import { readSmtp } from "./mail/read-smtp.ts";
import type { News } from "./news.ts";

/** Sends each channel a test message, and records nothing. Subscribers get none: their mail server is only signed in to. */
export function tryChannels(project: Project, context: Context): Promise<Delivery[]> {
  const news: News = {
    ...{ id: "test", thread: "test", type: "test", arms: [], path: "", details: {} },
    at: context.now().toISOString(),
    title: "A test from drift",
    paragraphs: ["This channel works. The message says nothing about any model."],
  };
  return Promise.all(
    project.notify.map((channel) =>
      isMailingList(channel) ? signIn(channel, context) : deliver([news], channel, project, context),
    ),
  );
}

async function signIn(channel: Channel & { type: "email" }, { env }: Context): Promise<Delivery> {
  const delivery = { channel: channelName(channel), sent: [], waiting: [] };
  try {
    const mailer = new Mailer(readSmtp(env, channel.smtp_url_env), channel.from);
    await mailer.verify().finally(() => mailer.close());
    return { ...delivery, problem: null };
  } catch (problem) {
    if (!(problem instanceof DeliveryError || problem instanceof InputError)) throw problem;
    return { ...delivery, problem };
  }
}
