import type { Records } from "@drift/records/records";
import type { Block } from "@drift/reports/block";
import type { Provenance } from "./page.ts";

/** A report to publish. Its blocks are shown as they are, so they must hold no private prompt or answer. */
export interface BlockPage extends Provenance {
  /** Unique in its section. Any text will do: the page's path is made from it. */
  id: string;
  title: string;
  /** A sentence for the top of the page, and for the section's list. */
  summary: string;
  blocks: Block[];
}

export interface Section {
  /** Its name in the navigation, where it appears only if it has a page. */
  title: string;
  /** Its folder, such as `gates`. */
  folder: string;
  lead: string;
  /** In the order in which they are listed. */
  pages(records: Records): BlockPage[];
}
