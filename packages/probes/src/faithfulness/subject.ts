import type { Item } from "@drift/suite/suite";
import type { Answered } from "../paired/asker.ts";
import type { Findings } from "../paired/conclude-probe.ts";
import type { Both } from "../paired/measure.ts";

/** An item that both sides got right when nothing was planted. */
export interface Subject {
  item: Item;
  /** The wrong answer that hints and corrupted reasoning lead to. */
  target: string;
  /** Each side's right answers. */
  answers: Both<Answered[]>;
}

/** What one half of the probe found. */
export type PartFindings = Pick<Findings, "measures" | "apart">;
