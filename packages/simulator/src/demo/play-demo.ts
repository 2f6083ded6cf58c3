import { addDays } from "@drift/monitor/calendar";
import { loadCanarySuite } from "@drift/monitor/canary-suite";
import { runDue } from "@drift/monitor/run-due";
import { loadProject } from "@drift/project/load-project";
import { withWriter } from "@drift/records/writer";
import { sittingSentences } from "@drift/reports/sentences/sitting-sentences";
import type { Item } from "@drift/suite/suite";
import type { Behaviour } from "../behaviour.ts";
import { simulatedModel } from "../simulated-model.ts";
import { startSimulator } from "../start-simulator.ts";
import { writeDemoProject } from "./demo-project.ts";
import { CANARY_FROM, LAST_DAY, STORY, type StoryArm, storyDate } from "./story.ts";

const SEED = 1;
const BAD_DAY = { wrong: 0.25, unusual: 0.4 };

export interface DemoOptions {
  folder: string;
  today: Date;
  /** Told of each day as it begins, and how far through the demo that is. */
  onDay?: (day: string, share: number) => void;
}

/** Calls the real schedule once a day on a made-up clock, against simulated vendors. Returns the clock's last time. */
export async function playDemo({ folder, today, onDay }: DemoOptions): Promise<Date> {
  const [first, last] = [storyDate([1, 1], today), storyDate(LAST_DAY, today)];
  let now = new Date(first);
  const simulator = await startSimulator({ models: {}, now: () => now });
  try {
    const suite = await writeDemoProject(folder, simulator);
    const project = loadProject(folder);
    const prompts = project.canary ? (await loadCanarySuite(project.canary)).items : [];
    const actors = STORY.map((arm) => ({ id: arm.id, on: actor(arm, suite.items, prompts, today) }));
    await withWriter(folder, { now: () => now, env: {} }, async (writer) => {
      for (let day = first; day <= last; day = addDays(day, 1)) {
        onDay?.(day, (Date.parse(day) - Date.parse(first)) / (Date.parse(last) - Date.parse(first)));
        now = new Date(`${day}T06:00Z`);
        for (const { id, on } of actors) simulator.setModel(id, on(day));
        const canary = day < storyDate(CANARY_FROM, today) ? null : project.canary;
        const { ok, sittings, warnings } = await runDue({ writer, env: {} }, { ...project, canary });
        if (!ok)
          throw new Error(
            [`The demo stopped on ${day}.`, ...sittingSentences(sittings), ...warnings].join("\n"),
          );
      }
    });
    return now;
  } finally {
    await simulator.close();
  }
}

/** How an arm's model behaves on each day of its story. */
function actor(arm: StoryArm, items: Item[], openPrompts: Item[], today: Date): (day: string) => Behaviour {
  const model = simulatedModel({ items, openPrompts, seed: SEED, floor: arm.floor, alwaysWrong: 0.1 });
  const months = Array.from({ length: LAST_DAY[0] }, (_, month) => storyDate([month + 1, 1], today));
  return (day) => {
    const isBad = arm.badDay !== undefined && day === storyDate(arm.badDay, today);
    const change = arm.change && day >= storyDate(arm.change.from, today) ? arm.change : {};
    // The noise follows the story's calendar and not the real one, so that the demo reads alike in any month.
    model.setDay(`${months.findLastIndex((start) => start <= day)}${day.slice(7)}`, {
      badDay: isBad ? BAD_DAY.wrong : 0,
    });
    model.plant(isBad ? { openSwapped: BAD_DAY.unusual } : change);
    return (request) => model({ ...request, asked: 0 });
  };
}
