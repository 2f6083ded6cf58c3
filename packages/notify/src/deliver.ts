import { InputError } from "@drift/input/input-error";
import { type Channel, channelName } from "@drift/project/notify-section";
import type { Project } from "@drift/project/project";
import { openChannel, type Surroundings } from "./channels/open-channel.ts";
import { DeliveryError, type Sender } from "./channels/sender.ts";
import { messageOf } from "./message.ts";
import type { News } from "./news.ts";
import { type Sleep, sendPatiently } from "./send-patiently.ts";

/** Slack takes one message a second, and a Discord channel 30 a minute. */
const GAPS_MS = { slack: 1000, discord: 2000, webhook: 0, email: 0 };

export interface Context extends Surroundings {
  sleep: Sleep;
}

export interface Delivery {
  channel: string;
  sent: News[];
  waiting: News[];
  /** An `InputError` if the channel is not set up. */
  problem: DeliveryError | InputError | null;
}

/** Sends news to one channel in order, until the channel fails. A failure is returned, so it stops no other. */
export async function deliver(
  news: News[],
  channel: Channel,
  project: Project,
  context: Context,
  onSent: (news: News) => void = () => {},
): Promise<Delivery> {
  const sent: News[] = [];
  let problem: Delivery["problem"] = null;
  let sender: Sender | undefined;
  try {
    const opened = openChannel(channel, project.folder, context);
    sender = opened;
    for (const [place, item] of news.entries()) {
      if (place > 0) await context.sleep(GAPS_MS[channel.type]);
      const refusal = await sendPatiently(() => opened.send(messageOf(item, project)), context.sleep);
      problem ??= refusal;
      if (refusal && refusal.fault !== "partial") continue;
      onSent(item);
      sent.push(item);
    }
  } catch (error) {
    if (!(error instanceof DeliveryError || error instanceof InputError)) throw error;
    problem = error;
  } finally {
    await sender?.close();
  }
  return {
    channel: channelName(channel),
    sent,
    waiting: news.filter((item) => !sent.includes(item)),
    problem,
  };
}
