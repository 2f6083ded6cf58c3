import type { Records } from "@drift/records/records";
import { slug } from "@drift/reports/site-paths";
import type { Link, Page } from "../page.ts";
import { provenanceNotes } from "../provenance-notes.ts";
import type { Section } from "../section.ts";

/** A section's list and its pages, or nothing if it has none. */
export function sectionPages(section: Section, records: Records): { link: Link; pages: Page[] }[] {
  const reports = section.pages(records);
  if (reports.length === 0) return [];
  const link = { text: section.title, path: `${section.folder}/` };
  const pages = reports.map((report) => ({
    path: `${link.path}${slug(report.id)}/`,
    title: report.title,
    parent: link,
    lead: report.summary,
    notes: provenanceNotes([report]),
    parts: report.blocks.filter((block) => !(block.kind === "heading" && block.level === 1)),
  }));
  const links = pages.map(({ title, path, lead }) => ({ text: title, path, note: lead }));
  const index: Page = {
    path: link.path,
    title: section.title,
    lead: section.lead,
    notes: provenanceNotes(reports),
    parts: [{ kind: "links", links }],
  };
  return [{ link, pages: [index, ...pages] }];
}
