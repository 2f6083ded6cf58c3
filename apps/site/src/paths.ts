import { armPath, changePath, runPath, slug } from "@drift/reports/site-paths";
import type { Link } from "./page.ts";

/** The pages that list others, or stand alone. */
export const TOP = {
  arms: { text: "Models", path: "arms/" },
  changes: { text: "Changes", path: "changes/" },
  runs: { text: "Runs", path: "runs/" },
  items: { text: "Items", path: "items/" },
  cost: { text: "Cost", path: "cost/" },
  method: { text: "Method", path: "method/" },
  data: { text: "Data", path: "data/" },
} satisfies Record<string, Link>;

export const DOWNLOADS = {
  figures: "data/figures.csv",
  canary: "data/canary.csv",
  answers: "data/answers.csv",
  items: "data/items.jsonl",
};

export const API = {
  status: "api/status.json",
  changes: "api/changes.json",
  runs: "api/runs.json",
  latest: "api/latest.json",
  run: (run: string): string => `api/runs/${slug(run)}.json`,
  arm: (arm: string): string => `api/arms/${slug(arm)}.json`,
};

/** One arm's badge, or the whole panel's. */
export function badgePath(arm?: string): string {
  return arm === undefined ? "badges/all.svg" : `badges/arms/${slug(arm)}.svg`;
}

export function armLink(arm: string): Link {
  return { text: arm, path: armPath(arm) };
}

export function runLink(run: string): Link {
  return { text: run, path: runPath(run) };
}

export function changeLink(id: string, text: string): Link {
  return { text, path: changePath(id) };
}
