import { MAILING_LIST } from "@drift/project/notify-section";
import { counted } from "@drift/reports/format-number";
import { printable } from "@drift/reports/printable";
import type { Delivery } from "./deliver.ts";

/** What became of a channel's news, with a line for each message. */
export function describeDelivery({ channel, sent, waiting, problem }: Delivery, isTest: boolean): string {
  const isList = channel === MAILING_LIST;
  const failure = problem && printable(problem.message);
  if (isTest) {
    const success = isList
      ? "the mail server let us in. Subscribers are sent no test."
      : "sent a test message.";
    return `${channel}: ${failure ?? success}`;
  }
  const sentences = [
    sent.length > 0 &&
      `${counted(sent.length, "message")} ${isList ? "queued for drift serve to mail" : "sent"}.`,
    failure,
    waiting.length > 0 && `${counted(waiting.length, "message")} waiting for the next drift notify.`,
  ].filter(Boolean);
  return [
    `${channel}: ${sentences.join(" ") || "nothing new."}`,
    ...sent.map(({ title }) => `  ${title}`),
    ...waiting.map(({ title }) => `  ${title} (waiting)`),
  ].join("\n");
}
