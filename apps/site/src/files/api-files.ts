import { armPath, runPath } from "@drift/reports/site-paths";
import { panelVerdict } from "../panel-verdict.ts";
import { API } from "../paths.ts";
import type { Site } from "../read-site.ts";
import { isMeasured, type Measured } from "../timeline.ts";

export function* apiFiles(site: Site): Generator<[string, string]> {
  const file = (path: string, value: unknown): [string, string] => [path, `${JSON.stringify(value)}\n`];
  const { runs, changes, arms } = site;
  yield file(API.status, status(site));
  yield file(API.changes, changes);
  yield file(API.latest, runs.at(-1) ?? null);
  yield file(
    API.runs,
    runs.map(({ run, started_at, state, simulated, imported }) => {
      return { run, started_at, state, simulated, imported, page: runPath(run), report: API.run(run) };
    }),
  );
  for (const run of runs) yield file(API.run(run.run), run);
  for (const { id, slots } of arms) yield file(API.arm(id), slots.filter(isMeasured).map(mainFigures));
}

function mainFigures({ run: { run, started_at, simulated, imported }, arm }: Measured) {
  const { verdict, reason, signals, accuracy, floor, change, detectable, calls, graded, cost_usd } = arm;
  const figures = { verdict, reason, signals, accuracy, floor, change, detectable, calls, graded, cost_usd };
  return { run, arm: arm.id, started_at, simulated, imported, ...figures };
}

function status(site: Site): object {
  const { headline, rest } = panelVerdict(site);
  return {
    title: site.title,
    verdict: [headline, ...rest].join(" "),
    notes: site.notes,
    built_at: site.now.toISOString(),
    next_run: site.schedule?.next_run_at ?? null,
    stale_after: site.staleAfter,
    head: site.records.heads().at(-1) ?? null,
    arms: site.arms
      .filter(({ current }) => current)
      .map(({ id, role, state, standing, change }) => ({
        id,
        role,
        state: state.tone,
        words: state.words,
        change: change?.id ?? null,
        latest: standing && mainFigures(standing),
        page: armPath(id),
        history: API.arm(id),
      })),
  };
}
