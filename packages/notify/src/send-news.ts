import { readStatus } from "@drift/monitor/read-status";
import { channelName, isMailingList } from "@drift/project/notify-section";
import type { Project } from "@drift/project/project";
import { openRecords } from "@drift/records/open-records";
import type { Records } from "@drift/records/records";
import { withWriter } from "@drift/records/writer";
import { allEnded } from "@drift/runner/all-ended";
import { type Context, type Delivery, deliver } from "./deliver.ts";
import { listNews } from "./list-news.ts";
import { alertNews } from "./news/alert-news.ts";
import { QUEUED, type QueueState, RECEIPT, readQueue } from "./news-queue.ts";
import { hasDatabase } from "./subscribers/open-database.ts";

/**
 * Sends every channel what it is owed, side by side, with a receipt in the record for each message.
 * With nothing to send, it writes nothing and leaves the writer's lock alone.
 */
export async function sendNews(project: Project, context: Context): Promise<Delivery[]> {
  const channels = channelsHere(project);
  const before = peek(project, context.now());
  if (before.line === null && channels.every((channel) => before.owed(channel).length === 0)) {
    return Promise.all(channels.map((channel) => deliver([], channel, project, context)));
  }
  return withWriter(project.folder, { now: context.now }, async (writer) => {
    const { line, owed } = queueOf(writer.records, project, context.now());
    if (line) writer.note(QUEUED, line);
    return allEnded(
      channels.map((channel) =>
        deliver(owed(channel), channel, project, context, ({ id }) =>
          writer.note(RECEIPT, { news: id, channel: channelName(channel) }),
        ),
      ),
    );
  });
}

/** What `sendNews` would send. */
export function previewNews(project: Project, now: Date): Delivery[] {
  const { owed } = peek(project, now);
  return channelsHere(project).map((channel) => {
    return { channel: channelName(channel), sent: [], waiting: owed(channel), problem: null };
  });
}

/** The subscribers' news stays owed in a checkout that does not hold them, for the one that does. */
function channelsHere({ notify, folder }: Project): Project["notify"] {
  return notify.filter((channel) => !isMailingList(channel) || hasDatabase(folder));
}

function peek(project: Project, now: Date): QueueState {
  const records = openRecords(project.folder);
  try {
    return queueOf(records, project, now);
  } finally {
    records.close();
  }
}

function queueOf(records: Records, project: Project, now: Date): QueueState {
  const { arms } = readStatus(records, project, now);
  const alerts = arms.flatMap((arm) => alertNews(arm, project.simulated) ?? []);
  return readQueue(records, [...listNews(records), ...alerts], project.notify, now);
}
