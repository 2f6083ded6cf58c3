import { statSync } from "node:fs";
import { join } from "node:path";
import { folderBytes } from "../folder-bytes.ts";
import { longRecord } from "../inputs/long-record.ts";
import { show, showCost } from "../show-figure.ts";
import { timeDrift } from "../time-drift.ts";

const FRONT_PAGE = ["index.html", "site.css", "overdue.js", "icon.svg"];

for (const [label, years] of Object.entries({ "one year": 1, "ten years": 10 })) {
  const project = await longRecord(years);
  showCost(`${label}: in a new checkout`, await timeDrift(project, "site build"));
  showCost(`${label}: again, with the index`, await timeDrift(project, "site build"));
  const site = join(project, "site");
  const front = FRONT_PAGE.reduce((sum, path) => sum + statSync(join(site, path)).size, 0);
  show(
    `${label}: size`,
    `${(folderBytes(site) / 1e6).toFixed(0)} MB, front page ${(front / 1e3).toFixed(0)} kB`,
  );
}
