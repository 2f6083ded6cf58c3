// One change is mailed to 10,000 subscribers by the built `drift serve`, while a reader keeps loading the front page.
// The mail server and the reader are in this process, on loopback.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { openDatabase } from "@drift/notify/subscribers/open-database";
import { subscribers } from "@drift/notify/subscribers/schema";
import { recordMonth } from "@drift/testing/record-month";
import { runDrift, startDrift } from "@drift/testing/run-drift";
import { SMTPServer } from "smtp-server";
import { scratchFolder } from "../scratch-folder.ts";

const SUBSCRIBERS = 10_000;
const IDLE_LOADS = 200;
const SETTINGS = `
suite: sums.yaml
simulated: true
arms: [{ id: a, provider: openai, model: sim-a, max_tokens: 64 }]
notify: [{ type: email, smtp_url_env: SMTP, from: drift@example.org }]
`;

async function makeProject(): Promise<string> {
  const folder = scratchFolder({ "drift.yaml": SETTINGS });
  await recordMonth(folder, "2026-01", { a: 0 });
  const db = openDatabase(folder);
  db.transaction(() => {
    for (let n = 0; n < SUBSCRIBERS; n++) {
      const reader = { address: `reader-${n}@example.org`, token: String(n).padStart(32, "0"), since: 0 };
      db.insert(subscribers)
        .values({ ...reader, choices: { topics: ["changes"], arms: null } })
        .run();
    }
  });
  db.$client.close();
  return folder;
}

async function metric(url: string, name: string): Promise<number> {
  const lines = (await (await fetch(`${url}metrics`)).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
}

/** The milliseconds that each load of the front page took, in rising order. */
async function loadWhile(url: string, goesOn: (loads: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  while (goesOn(times.length)) {
    const start = performance.now();
    const response = await fetch(url);
    if (!(await response.text()).includes("</html>") || !response.ok)
      throw new Error("The site did not answer.");
    times.push(performance.now() - start);
    await sleep(50);
  }
  return times.sort((a, b) => a - b);
}

function describe(times: number[]): string {
  const at = (share: number) => times[Math.floor((times.length - 1) * share)]?.toFixed(1);
  return `${times.length} loads, median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, slowest ${at(1)} ms`;
}

const recipients: string[] = [];
const smtp = new SMTPServer({
  ...{ authOptional: true, disabledCommands: ["STARTTLS"], disableReverseLookup: true },
  onData(stream, { envelope }, done) {
    recipients.push(...envelope.rcptTo.map(({ address }) => address));
    stream.resume().on("end", () => done());
  },
});
await once(smtp.listen(0, "127.0.0.1"), "listening");
const folder = await makeProject();
const SMTP = `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`;
const { child, finished } = startDrift(folder, ["serve", "--port=0", "--no-run"], { SMTP });
try {
  const [line] = await once(child.stdout as Readable, "data");
  const url = String(line).replace("Serving at ", "").trim();
  while ((await metric(url, 'drift_jobs_total{task="notify",outcome="done"}')) === 0) await sleep(1000);
  console.log(`Idle: ${describe(await loadWhile(url, (loads) => loads < IDLE_LOADS))}`);

  await recordMonth(folder, "2026-02", { a: 12 });
  const [start, cpu] = [performance.now(), await metric(url, "process_cpu_seconds_total")];
  const [times] = await Promise.all([
    loadWhile(url, () => recipients.length < SUBSCRIBERS),
    runDrift(folder, ["notify"]),
  ]);
  const seconds = (performance.now() - start) / 1000;
  const used = (await metric(url, "process_cpu_seconds_total")) - cpu;
  const megabytes = (await metric(url, "process_resident_memory_bytes")) / 1e6;
  console.log(`Mailing: ${describe(times)}`);
  console.log(
    `${seconds.toFixed(0)} s; the service used ${used.toFixed(1)} s of CPU and ${megabytes.toFixed(0)} MB`,
  );
} finally {
  child.kill();
  await finished;
  smtp.close();
}
console.log(`${recipients.length} mails reached ${new Set(recipients).size} of ${SUBSCRIBERS} subscribers`);
