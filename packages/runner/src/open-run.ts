import { contentHash } from "@drift/input/content-hash";
import type { Arm } from "@drift/project/project";
import { type ArmSettings, RUN, type Run, type RunArm } from "@drift/records/run";
import type { Writer } from "@drift/records/writer";
import type { Suite } from "@drift/suite/suite";

export interface ArmPlan {
  arm: Arm;
  suite: Suite;
  repeats: number;
  sittings: number;
}

/** Opens a run, or adds to it the arms that it lacks, with all that it takes to replay them. */
export async function openRun(
  writer: Writer,
  about: Pick<Run, "run" | "kind" | "origin" | "simulated">,
  plans: ArmPlan[],
): Promise<void> {
  for (const { name, hash, items, locked } of new Set(plans.map(({ suite }) => suite))) {
    await writer.storeSuite({ name, hash, items: [...items, ...locked] });
  }
  const present = writer.records.run(about.run)?.arms ?? [];
  const arms = plans.filter(({ arm }) => !present.some(({ id }) => id === arm.id)).map(toRunArm);
  if (arms.length > 0) writer.note(RUN, { ...about, started_at: writer.now().toISOString(), arms });
}

function toRunArm({ arm, suite, repeats, sittings }: ArmPlan): RunArm {
  const settings = recordedSettings(arm.settings);
  return {
    id: arm.id,
    role: arm.role,
    settings,
    suite: suite.hash,
    publish: suite.publish,
    repeats,
    sittings,
  };
}

/** Settings as the record keeps them. An address loses its credentials, and one on this machine its port. */
export function recordedSettings(settings: ArmSettings): ArmSettings {
  if (settings.base_url === undefined) return settings;
  const { origin, hostname, pathname } = new URL(settings.base_url);
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return { ...settings, base_url: (isLocal ? "http://localhost" : origin) + pathname.replace(/\/+$/, "") };
}

/** What keeps a recorded arm from going on as it is now configured, or null if nothing does. */
export function describeEdit(recorded: RunArm, arm: Arm, suiteHash = recorded.suite): string | null {
  if (recorded.suite !== suiteHash) return "the suite";
  const same = contentHash(recorded.settings) === contentHash(recordedSettings(arm.settings));
  return same ? null : `the settings of arm "${recorded.id}"`;
}

/** `base`, or if that is taken `base.2`, `base.3` and so on. */
export function freeRunId(writer: Writer, base: string): string {
  let id = base;
  for (let number = 2; writer.records.run(id) !== null; number++) id = `${base}.${number}`;
  return id;
}
