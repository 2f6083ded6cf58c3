// A simulated project with a long record, for timing what reads one.
// Eight arms answer the core suite monthly in five sittings, and the canary daily, up to today.
// It goes through the real writer and analysis, but calls no server and stores no response bodies.
import { cpSync, existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { concludeCanary } from "@drift/analysis/canary/conclude-canary";
import { concludeRuns } from "@drift/analysis/conclude-runs";
import { loadCanarySuite } from "@drift/monitor/canary-suite";
import { initProject } from "@drift/project/init-project";
import { loadProject } from "@drift/project/load-project";
import type { Project } from "@drift/project/project";
import { UNKNOWN_EXCHANGE } from "@drift/records/call";
import { readIdentities } from "@drift/records/keyring";
import { canaryRunId, RUN, type Run, SITTING_END } from "@drift/records/run";
import { secrecy } from "@drift/records/secrecy";
import { type Writer, withWriter } from "@drift/records/writer";
import { loadFrozenSuite } from "@drift/suite/load-frozen-suite";
import type { Suite } from "@drift/suite/suite";
import { stringify } from "yaml";
import { scratchFolder } from "../scratch-folder.ts";
import { type QuickModel, quickModel } from "./quick-model.ts";

const DAY_MS = 86_400_000;
const SITTINGS = 5;
/** An alias is pointed at another model this often, each in turn. */
const MONTHS_BETWEEN_CHANGES = 4;
const DAY_OF_CHANGE = 17;

const ARMS = [
  ...["aster", "birch", "cedar"].flatMap((vendor) => [
    { id: `${vendor}-snapshot`, role: "snapshot", model: `sim-${vendor}-1` },
    { id: `${vendor}-alias`, role: "alias", model: `sim-${vendor}-latest` },
  ]),
  { id: "dahlia-snapshot", role: "snapshot", model: "sim-dahlia-1" },
  { id: "control", role: "control", model: "sim-open-weights" },
];

interface World {
  project: Project;
  writer: Writer;
  models: QuickModel[];
}

/** A new checkout of such a project, with no index. Ten years take minutes to write, so they are kept for the day. */
export async function longRecord(years: number): Promise<string> {
  const today = new Date();
  const kept = resolve(import.meta.dirname, `../../.drift/bench/${years}-years`);
  const made = join(kept, today.toISOString().slice(0, 10));
  if (!existsSync(made)) {
    rmSync(kept, { recursive: true, force: true });
    await writeLongRecord(join(kept, "unfinished"), years, today);
    renameSync(join(kept, "unfinished"), made);
  }
  const folder = scratchFolder();
  for (const name of ["drift.yaml", "records", "suites", ".drift/user"])
    cpSync(join(made, name), join(folder, name), { recursive: true });
  return folder;
}

async function writeLongRecord(folder: string, years: number, today: Date): Promise<void> {
  // The key to the held-out items stays in the project, and out of the user's own settings.
  const env = { XDG_CONFIG_HOME: resolve(folder, ".drift/user") };
  await initProject(folder, env, "long record");
  const project = configure(folder);
  const core = await loadFrozenSuite(project.suite, readIdentities(env));
  const canary = await loadCanarySuite({ suite: null, samples: 1, run_on_alarm: false });
  const models = ARMS.map(({ model }, place) => quickModel(model, place, core.items));
  const aliases = models.filter((_, place) => ARMS[place]?.role === "alias");
  const months = Math.round(years * 12);
  let now = new Date(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - months + 1, 1, 6));
  await withWriter(folder, { now: () => now, env }, async (writer) => {
    const world = { project, writer, models };
    for (const suite of [core, canary]) await writer.storeSuite(suite);
    let unjudged: string | null = null;
    for (let month = 0; now <= today; now = new Date(now.getTime() + DAY_MS)) {
      const [day, date] = [now.toISOString().slice(0, 10), now.getUTCDate()];
      if (date === DAY_OF_CHANGE && ++month % MONTHS_BETWEEN_CHANGES === MONTHS_BETWEEN_CHANGES - 1)
        aliases[month % aliases.length]?.replace();
      if (date === 1) openRun(world, day.slice(0, 7), "monitor", core, SITTINGS);
      if (date <= SITTINGS) await sit(world, day.slice(0, 7), core, date);
      openRun(world, canaryRunId(day), "canary", canary, 1);
      await sit(world, canaryRunId(day), canary, 1);
      unjudged ??= day;
      // Judging the days in batches gives the same findings for far less reading.
      if (date === DAY_OF_CHANGE + 1 || date === SITTINGS || today.getTime() - now.getTime() < DAY_MS) {
        await concludeCanary(writer, unjudged);
        unjudged = null;
      }
      if (date === SITTINGS) await concludeRuns(writer, day.slice(0, 7));
      await writer.checkpoint();
    }
  });
}

function configure(folder: string): Project {
  // Nothing listens on the discard port, so a command that is timed here can never reach a vendor.
  const server = { provider: "openai-compatible", base_url: "http://127.0.0.1:9/v1" };
  const arms = ARMS.map((arm) => ({ ...arm, ...server, price: { input: 0.25, output: 2 } }));
  const config = { title: "Model watch", suite: "suites/core", simulated: true, arms };
  writeFileSync(join(folder, "drift.yaml"), stringify(config));
  return loadProject(folder);
}

function openRun({ project, writer }: World, run: string, kind: Run["kind"], suite: Suite, sittings: number) {
  const shared = { suite: suite.hash, publish: true, repeats: sittings, sittings };
  const arms = project.arms.map(({ id, role, settings }) => ({ id, role, settings, ...shared }));
  const started_at = writer.now().toISOString();
  writer.note(RUN, { run, kind, origin: "schedule", started_at, simulated: true, arms });
}

async function sit({ project, writer, models }: World, run: string, { items }: Suite, sitting: number) {
  const at = writer.now().toISOString();
  for (const [place, { id: arm }] of project.arms.entries()) {
    const answer = (models[place] as QuickModel).answer;
    for (const item of items) {
      const slot = { run, arm, item: item.id, sitting, repeat: sitting, at, attempts: 1 };
      await writer.appendCall(
        { ...UNKNOWN_EXCHANGE, ...slot, outcome: "answered", ...answer(item) },
        secrecy(item),
      );
    }
    writer.note(SITTING_END, { run, arm, sitting, started_at: at, stopped: null });
  }
}
