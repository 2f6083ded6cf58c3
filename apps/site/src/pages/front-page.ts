import type { Change } from "@drift/analysis/change";
import { heading, sentence } from "@drift/reports/block";
import { feedPath, siteUrl } from "@drift/reports/site-paths";
import type { Page, Part } from "../page.ts";
import { panelVerdict } from "../panel-verdict.ts";
import { armRows } from "../parts/arm-rows.ts";
import { changeCards, changeLines } from "../parts/change-cards.ts";
import { runTimes } from "../parts/run-times.ts";
import { TOP } from "../paths.ts";
import type { SiteArm } from "../read-arms.ts";
import type { Site } from "../read-site.ts";
import { changeOf } from "../states.ts";
import { isMeasured } from "../timeline.ts";

const MOST_EARLIER_CHANGES = 5;

export function frontPage(site: Site): Page {
  const arms = site.arms.filter(({ current }) => current);
  const { headline, rest } = panelVerdict(site);
  const standing = site.changes.filter(
    ({ arm, withdrawn }) => !withdrawn && arms.some(({ id }) => id === arm),
  );
  const open = standing.filter((change) => arms.some((arm) => isOpen(change, arm)));
  const earlier = standing.filter((change) => !open.includes(change)).slice(-MOST_EARLIER_CHANGES);
  return {
    path: "",
    title: site.title,
    kicker: "Do language models change? These are asked the same questions again and again.",
    headline,
    lead: rest.join(" "),
    notes: site.notes,
    staleAfter: site.staleAfter,
    parts: [
      { kind: "figures", figures: runTimes(site) },
      subscribePart(site),
      ...(open.length > 0 ? [heading("Open changes"), changeCards(open)] : []),
      ...(arms.length > 0 ? [heading("Models"), armRows(arms)] : []),
      ...(earlier.length > 0 ? [heading("Earlier changes"), changeLines(earlier)] : []),
      heading("How to read this"),
      sentence(
        "A model disagrees with itself from one call to the next, so only a change beyond that noise counts.",
        "The latest run is compared with those since the model last changed. The detectable drop is the smallest that would probably have been caught, and brackets hold 95% intervals.",
      ),
      { kind: "links", links: [{ text: "The method in plain words", path: TOP.method.path }] },
    ],
  };
}

/** A change is open until a later run has judged the model again, so an outage does not close it. */
function isOpen(change: Change, arm: SiteArm): boolean {
  if (change === arm.change) return true;
  const found = arm.slots.findLastIndex((slot) => isMeasured(slot) && changeOf(slot, [change]));
  return (
    found >= 0 &&
    arm.slots
      .slice(found + 1)
      .every((slot) => slot.arm?.verdict !== "steady" && slot.arm?.verdict !== "changed")
  );
}

function subscribePart({ subscribeUrl, arms }: Site): Part {
  const feeds = [
    { text: "Atom feed", path: feedPath("xml") },
    { text: "JSON feed", path: feedPath("json") },
  ];
  const ids = arms.filter(({ current }) => current).map(({ id }) => id);
  const form = subscribeUrl === null ? null : { action: siteUrl(subscribeUrl, "subscribe"), arms: ids };
  return { kind: "subscribe", subscription: { feeds, form } };
}
