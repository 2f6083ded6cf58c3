import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { feedFiles } from "@drift/notify/feed-files";
import { readProjectIfAny } from "@drift/project/load-project";
import { openRecords } from "@drift/records/open-records";
import { moment } from "@drift/reports/format-time";
import { siteUrl } from "@drift/reports/site-paths";
import { apiFiles } from "./files/api-files.ts";
import { badgeFiles, badgesPage } from "./files/badges.ts";
import { downloadFiles } from "./files/download-files.ts";
import type { Frame, Link, Page } from "./page.ts";
import { armPage, armsPage } from "./pages/arm-pages.ts";
import { changePage, changesPage } from "./pages/change-pages.ts";
import { costPage } from "./pages/cost-page.ts";
import { dataPage } from "./pages/data-page.ts";
import { frontPage } from "./pages/front-page.ts";
import { itemPage, itemsPage } from "./pages/item-pages.ts";
import { methodPage } from "./pages/method-page.ts";
import { runPage, runsPage } from "./pages/run-pages.ts";
import { sectionPages } from "./pages/section-pages.ts";
import { TOP } from "./paths.ts";
import { type Published, readItems } from "./read-items.ts";
import { readSite, type Site } from "./read-site.ts";
import { renderPages } from "./render-pages.ts";
import { replaceFolder } from "./replace-folder.ts";
import type { Section } from "./section.ts";
import { SECTIONS } from "./sections.ts";

export interface SiteOptions {
  /** The project's folder. It need not hold a `drift.yaml`, or any run. */
  folder: string;
  /** A new or empty folder, or one that an earlier build made. */
  out: string;
  /** The address of the service that takes sign-ups. It overrides `subscribe_url`. */
  subscribeUrl?: string | undefined;
  now: Date;
  sections?: readonly Section[];
}

/** Builds the whole site. If it fails, `out` is as it was. */
export async function buildSite(options: SiteOptions): Promise<{ pages: number }> {
  const { folder, out, now, sections = SECTIONS } = options;
  const project = readProjectIfAny(folder);
  const subscribeUrl = options.subscribeUrl ?? project?.subscribe_url ?? null;
  return replaceFolder(out, async (fresh) => {
    const records = openRecords(folder);
    try {
      return { pages: await writeSite(readSite({ records, project, now, subscribeUrl }), sections, fresh) };
    } finally {
      records.close();
    }
  });
}

async function writeSite(site: Site, sections: readonly Section[], out: string): Promise<number> {
  const published = readItems(site);
  const written = new Set<string>();
  for (const [path, content] of files(site, published)) {
    await mkdir(dirname(join(out, path)), { recursive: true });
    await writeFile(join(out, path), content);
    written.add(path);
  }
  const further = sections.flatMap((section) => sectionPages(section, site.records));
  const others = [dataPage(site, written), ...further.flatMap(({ pages }) => pages)];
  const links = further.map(({ link }) => link);
  return renderPages(frame(site, links), pages(site, published, others), out);
}

function* files(site: Site, published: Published): Generator<[string, Iterable<string>]> {
  yield* feedFiles(site.records, { title: site.title, site_url: site.project?.site_url ?? null });
  yield* apiFiles(site);
  yield* badgeFiles(site);
  yield* downloadFiles(site, published);
}

function* pages(site: Site, published: Published, others: Page[]): Generator<Page> {
  yield* [frontPage(site), armsPage(site), changesPage(site), runsPage(site), itemsPage(site, published)];
  yield* [costPage(site), methodPage(), badgesPage(site), ...others];
  for (const arm of site.arms) {
    yield armPage(site, arm);
    for (const change of arm.changes) yield changePage(arm, change, published);
  }
  for (const run of site.runs) yield runPage(site, run);
  for (const item of published.items) yield itemPage(site, item);
}

function frame({ title, project, now }: Site, sections: Link[]): Frame {
  const { method, data, ...first } = TOP;
  return {
    title,
    navigation: [...Object.values(first), ...sections, method, data],
    footer: `Built by drift from the record, on ${moment(now.toISOString())}.`,
    url: project?.site_url ? siteUrl(project.site_url) : null,
  };
}
