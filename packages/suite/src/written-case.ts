import type { Place } from "@drift/input/input-error";
import type { Path } from "@drift/input/read-yaml";
import type { Settings } from "./case-schema.ts";

/** A case as a file or a program gave it, not yet checked. */
export interface WrittenCase {
  value: unknown;
  /** What its file and folder set for every case. */
  settings: Settings;
  placeOf(path: Path): Place;
  /** Set for a row of CSV, where everything is text. */
  csv?: { mayUseDecimalComma: boolean };
}
