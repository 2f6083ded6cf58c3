import { shorten } from "@drift/reports/explain-report";
import { printable } from "@drift/reports/printable";
import { armPath, siteUrl } from "@drift/reports/site-paths";
import { makeBadge } from "badge-maker";
import type { Page, State, Tone } from "../page.ts";
import { panelVerdict } from "../panel-verdict.ts";
import { badgePath } from "../paths.ts";
import type { Site } from "../read-site.ts";
import type { Measured } from "../timeline.ts";

const COLOURS: Partial<Record<Tone, string>> = {
  steady: "#2f7456",
  changed: "#bc4517",
  unconfirmed: "#96600f",
};
const GREY = "#6b7280";

interface Badge {
  path: string;
  /** The page that it links to. */
  page: string;
  label: string;
  message: string;
  color: string;
}

export function* badgeFiles(site: Site): Generator<[string, string]> {
  for (const { path, label, message, color } of badges(site))
    yield [path, makeBadge({ label, message, color })];
}

export function badgesPage(site: Site): Page {
  const url = (path: string) => siteUrl(site.project?.site_url ?? null, path);
  return {
    path: "badges/",
    title: "Badges",
    lead: "For a README or a status page. A badge is a picture and cannot know today's date, so each names the run that it speaks of.",
    notes: site.notes,
    parts: badges(site).map(({ path, page, label, message }) => ({
      kind: "badge",
      path,
      alt: `${label}: ${message}`,
      markdown: `[![Model drift](${url(path)})](${url(page)})`,
    })),
  };
}

function badges(site: Site): Badge[] {
  const panel = look("model drift", panelVerdict(site).state, site.runs.at(-1), site.notes);
  return [
    { path: badgePath(), page: "", ...panel },
    ...site.arms.map(({ id, state, standing, notes, basis }) => ({
      path: badgePath(id),
      page: armPath(id),
      ...look(id, state, basis === "run" ? standing?.run : undefined, notes),
    })),
  ];
}

/** A badge is shown far from this site, so it says for itself that its data is simulated or imported. */
function look(name: string, { tone, words }: State, run: Measured["run"] | undefined, notes: string[]) {
  const sources = notes.map((note) => note.slice(0, note.indexOf(":")).toLowerCase());
  const about = [...(run ? [shorten(run.run, 30)] : []), ...sources].join(", ");
  return {
    label: xmlSafe(shorten(name, 60)),
    message: xmlSafe(words.toLowerCase() + (about ? ` (${about})` : "")),
    color: COLOURS[tone] ?? GREY,
  };
}

function xmlSafe(text: string): string {
  return printable(text).replace(/[\uFFFE\uFFFF]/g, "\uFFFD");
}
