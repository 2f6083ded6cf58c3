import { statSync } from "node:fs";
import { join } from "node:path";
import { folderBytes } from "../folder-bytes.ts";
import { longRecord } from "../inputs/long-record.ts";
import { show, showCost, showTarget } from "../show-figure.ts";
import { timeDrift } from "../time-drift.ts";

const FRONT_PAGE = ["index.html", "site.css", "overdue.js", "icon.svg"];

async function measure(label: string, years: number) {
  const project = await longRecord(years);
  const first = await timeDrift(project, "site build");
  showCost(`${label}: in a new checkout`, first);
  const again = await timeDrift(project, "site build");
  showCost(`${label}: again, with the index`, again);
  const site = join(project, "site");
  const megabytes = folderBytes(site) / 1e6;
  const front = FRONT_PAGE.reduce((sum, path) => sum + statSync(join(site, path)).size, 0);
  show(`${label}: size`, `${megabytes.toFixed(0)} MB, front page ${(front / 1e3).toFixed(0)} kB`);
  return { first, again, megabytes };
}

const [one, ten] = [await measure("one year", 1), await measure("ten years", 10)];
showTarget("CPU, of one year's, in a new checkout", ten.first.seconds / one.first.seconds, 3);
showTarget("CPU, of one year's, with the index", ten.again.seconds / one.again.seconds, 3);
showTarget("MB of site, for ten years", ten.megabytes, 500);
