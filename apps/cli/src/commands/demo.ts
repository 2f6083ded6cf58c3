import { join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { shortPath } from "@drift/input/short-path";
import { openRecords } from "@drift/records/open-records";
import { shellWord } from "@drift/reports/commands-in-text";
import { demoReport } from "@drift/simulator/demo/demo-report";
import { playDemo } from "@drift/simulator/demo/play-demo";
import { buildSite } from "@drift/site/build-site";
import { printReport } from "../print-report.ts";

export async function run(given = "drift-demo"): Promise<undefined> {
  const folder = resolve(given);
  const site = join(folder, "site");
  const now = await playDemo({ folder, today: new Date(), onDay: showDay });
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  const records = openRecords(folder);
  const report = demoReport(records);
  records.close();
  await printReport({}, null, () => report);

  console.error("\nBuilding the site…");
  await buildSite({ folder, out: site, now });
  console.log(`\nOpen the site: ${pathToFileURL(join(site, "index.html"))}\n\n${nextSteps(folder)}`);
}

function showDay(day: string, share: number): void {
  if (share === 0) console.error("Watching simulated models on this machine, on a made-up clock…");
  if (process.stderr.isTTY) process.stderr.write(`\r${day}  ${Math.round(share * 100)}%\x1b[K`);
}

function nextSteps(folder: string): string {
  // After `npm start` or `npx`, no `drift` is on the path.
  const script = process.env.npm_lifecycle_event && process.argv[1];
  const drift = script ? `node ${shellWord(relative(folder, script))}` : "drift";
  const steps = [
    ["explain --arm sim-east-alias", "the answers behind the quiet change"],
    ["report", "every figure of the latest run"],
    ["replay", "grades every stored answer again, offline"],
    ["init ../model-watch", "starts a watch of real models"],
  ];
  const lines = steps.map(([command = "", what]) => `${drift} ${command.padEnd(29)} # ${what}`);
  return ["Then try:", `cd ${shellWord(shortPath(folder))}`, ...lines].join("\n  ");
}
