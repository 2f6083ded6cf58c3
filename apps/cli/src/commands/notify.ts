import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@drift/input/input-error";
import { describeDelivery } from "@drift/notify/describe-delivery";
import { previewNews, sendNews } from "@drift/notify/send-news";
import { tryChannels } from "@drift/notify/try-channels";
import { loadProject, readProjectIfAny } from "@drift/project/load-project";
import { MAILING_LIST } from "@drift/project/notify-section";
import { EXIT, type ExitCode } from "../exit-code.ts";

interface Options {
  test?: boolean;
  dryRun?: boolean;
  quiet?: boolean;
}

export async function run({ test, dryRun, quiet }: Options): Promise<ExitCode> {
  const project = readProjectIfAny(process.cwd()) ?? loadProject(process.cwd());
  if (project.notify.length === 0) {
    const advice =
      "drift.yaml has no channel. Add one, such as: notify: [{ type: slack, url_env: SLACK_URL }]";
    if (test) throw new InputError(advice);
    console.error(`Nothing was sent: ${advice}`);
    return EXIT.done;
  }
  const context = { env: process.env, now: () => new Date(), sleep };
  const deliveries = dryRun
    ? previewNews(project, context.now())
    : await (test ? tryChannels : sendNews)(project, context);
  for (const delivery of deliveries) {
    const { sent, waiting, problem } = delivery;
    if (quiet && sent.length + waiting.length === 0 && !problem) continue;
    (problem ? console.error : console.log)(describeDelivery(delivery, Boolean(test)));
  }
  if (deliveries.length < project.notify.length)
    console.error(
      `${MAILING_LIST}: none are kept in this folder. Their mail goes from where drift serve runs.`,
    );
  if (deliveries.some(({ problem }) => problem instanceof InputError)) return EXIT.badInput;
  return deliveries.some(({ problem }) => problem) ? EXIT.incomplete : EXIT.done;
}
