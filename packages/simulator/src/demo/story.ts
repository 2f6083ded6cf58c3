import type { ProviderName } from "@drift/providers/provider";
import type { Role } from "@drift/records/run";
import type { PlantedChange } from "../world/planted-change.ts";

/** A day of the demo: its month, counted from 1, and its date. */
export type StoryDay = [month: number, date: number];

export interface StoryArm {
  id: string;
  role: Role;
  provider: ProviderName;
  floor: number;
  /** What happens to it, in words. Only the simulator and the reader are told. */
  plot: string;
  change?: PlantedChange & { from: StoryDay };
  /** One day on which it gets answers wrong and says unusual things. */
  badDay?: StoryDay;
}

export const LAST_DAY: StoryDay = [3, 5];
/** Daily calls add up, so the canary starts late, with just the time to collect its baseline. */
export const CANARY_FROM: StoryDay = [2, 6];

/** Each kind of change that drift finds, an incident, and a control. */
export const STORY: StoryArm[] = [
  {
    id: "sim-north-snapshot",
    role: "snapshot",
    provider: "anthropic",
    floor: 0.02,
    plot: "One bad day, and no change",
    badDay: [3, 3],
  },
  {
    id: "sim-north-alias",
    role: "alias",
    provider: "anthropic",
    floor: 0.02,
    plot: "Pointed at a new model",
    change: { from: [2, 23], servedModel: "sim-north-2", openSwapped: 0.4, swapped: 0.08 },
  },
  {
    id: "sim-east-snapshot",
    role: "snapshot",
    provider: "openai",
    floor: 0.02,
    plot: "Tokens counted differently",
    change: { from: [1, 21], tokenizer: 1.2 },
  },
  {
    id: "sim-east-alias",
    role: "alias",
    provider: "openai",
    floor: 0.02,
    plot: "Quietly worse, with no other sign",
    change: { from: [2, 9], lost: 0.08 },
  },
  {
    id: "sim-south-snapshot",
    role: "snapshot",
    provider: "google",
    floor: 0.03,
    plot: "New wording, same accuracy",
    change: { from: [1, 25], reworded: 0.4 },
  },
  {
    id: "sim-south-alias",
    role: "alias",
    provider: "google",
    floor: 0.03,
    plot: "Other mistakes, same accuracy",
    change: { from: [1, 15], swapped: 0.08 },
  },
  {
    id: "sim-west-alias",
    role: "alias",
    provider: "openai-compatible",
    floor: 0.02,
    plot: "Some calls sent to a weaker model",
    change: { from: [2, 20], routed: 0.12 },
  },
  { id: "sim-control", role: "control", provider: "openai-compatible", floor: 0.01, plot: "Nothing" },
];

/** The first run begins two months before this one, so that the site is up to date whenever it is made. */
export function storyDate([month, date]: StoryDay, today: Date): string {
  const time = Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + month - LAST_DAY[0], date);
  return new Date(time).toISOString().slice(0, 10);
}
