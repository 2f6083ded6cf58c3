import { CARDS_SECTION, DECISIONS_SECTION } from "./gate-sections.ts";
import { GRADERS_SECTION } from "./graders-section.ts";
import { REDTEAM_SECTION } from "./redteam-section.ts";
import type { Section } from "./section.ts";

/** Further sections of the site, each made of reports. List one here and the site does the rest. */
export const SECTIONS: Section[] = [DECISIONS_SECTION, CARDS_SECTION, GRADERS_SECTION, REDTEAM_SECTION];
