import { once } from "node:events";
import { stderrLog } from "@drift/service/log";
import { startService } from "@drift/service/start-service";
import { EXIT } from "../exit-code.ts";

interface Options {
  host: string;
  port: number;
  cron: string;
  run: boolean;
  behindProxy: boolean;
}

export async function run({ run: measure, ...options }: Options): Promise<undefined> {
  const now = (): Date => new Date();
  const log = stderrLog(now);
  const stopping = new AbortController();
  const asked = once(stopping.signal, "abort");
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => (stopping.signal.aborted ? process.exit(EXIT.incomplete) : stopping.abort()));
  }
  const cli = String(process.argv[1]);
  const service = await startService({
    ...options,
    measure,
    cli,
    folder: process.cwd(),
    env: process.env,
    now,
    log,
  });
  console.log(`Serving at ${service.url}`);
  await asked;
  log("Stopping once the calls and the mail in flight are stored.");
  await service.stop();
}
