import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@drift/input/input-error";
import { Mailer } from "@drift/notify/mail/mailer";
import { readSmtp } from "@drift/notify/mail/read-smtp";
import { loadProject, readProjectIfAny } from "@drift/project/load-project";
import { isMailingList } from "@drift/project/notify-section";
import type { Project } from "@drift/project/project";
import { localFolder, recordsFolder } from "@drift/records/layout";
import { takeLock } from "@drift/records/take-lock";
import { siteUrl } from "@drift/reports/site-paths";
import { getRequestListener } from "@hono/node-server";
import { validate } from "node-cron";
import { createApp } from "./http/create-app.ts";
import { listen } from "./listen.ts";
import type { Log } from "./log.ts";
import { PostOffice } from "./post-office.ts";
import type { JobOptions } from "./run-job.ts";
import { Scheduler } from "./scheduler.ts";
import { Vitals } from "./vitals.ts";

export interface ServiceOptions extends JobOptions {
  host: string;
  port: number;
  cron: string;
  measure: boolean;
  behindProxy: boolean;
  log: Log;
}

export interface Service {
  url: string;
  stop(): Promise<void>;
}

/** Starts the site, the sign-up, the mail and the schedule. Whatever is wrong with the set-up is thrown before any job. */
export async function startService(options: ServiceOptions): Promise<Service> {
  const { folder, cron } = options;
  if (!validate(cron))
    throw new InputError(`--cron must have five fields, such as "7 * * * *" for every hour.`);
  // Imported answers alone make a site.
  const project = existsSync(recordsFolder(folder)) ? readProjectIfAny(folder) : loadProject(folder);
  const unlock = takeLock(folder, "service");
  if (unlock === null) throw new InputError("Another drift serve is running in this folder. Stop it first.");

  const undo: (() => unknown)[] = [unlock];
  const stop = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    return { url: await startParts(options, project, (step) => undo.push(step)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function startParts(
  options: ServiceOptions,
  project: Project | null,
  onStop: (step: () => unknown) => void,
): Promise<string> {
  const { folder, env, host, port, behindProxy, log, now } = options;
  const vitals = new Vitals();
  const channel = project?.notify.find(isMailingList);
  const mailer = channel && new Mailer(readSmtp(env, channel.smtp_url_env), channel.from);
  const office = mailer && new PostOffice({ folder, mailer, vitals, log, now });
  onStop(() => office?.stop());

  const { server, url, close } = await listen(host, port);
  onStop(close);
  // Links are never made from a request's Host header, which anyone can set.
  const serviceUrl = siteUrl(project?.subscribe_url ?? project?.site_url ?? url);
  const home = siteUrl(project?.site_url ?? serviceUrl);
  const title = project?.title ?? "Model watch";
  if (office && !serviceUrl.startsWith("https:")) {
    log(
      `Links in mail lead to ${serviceUrl}. For the public, set site_url or subscribe_url to an https address.`,
    );
  }

  const siteFolder = join(localFolder(folder), "site");
  const buildArgs = [`--out=${siteFolder}`, ...(office ? [`--subscribe-url=${serviceUrl}`] : [])];
  const scheduler = new Scheduler({ ...options, buildArgs, vitals });
  const signUps = office
    ? { list: office.list, arms: () => scheduler.snapshot.armIds, behindProxy, now }
    : null;
  const app = createApp({ title, home, serviceUrl, siteFolder, signUps, vitals, log });
  server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));

  office?.start({ title, site_url: home, service_url: serviceUrl });
  scheduler.start();
  onStop(() => scheduler.stop());
  return url;
}
