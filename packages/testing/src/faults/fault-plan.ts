import { chance } from "@drift/simulator/chance";
import type { ChildFaults, Trap } from "./attempt.ts";
import type { Step } from "./stage.ts";

const HOUR_MS = 60 * 60 * 1000;

/** Where a kill may be aimed, in the order in which a command gets there, and how many writes in at most. */
const TRAPS = {
  opening: { at: ["file", "item", "run", "data_key", "sitting_start"], within: 6 },
  batches: { at: ["batch_order", "batch_id", "batch_collected"], within: 3 },
  calls: { at: ["call"], within: 24 },
  sealing: { at: ["seal"], within: 20 },
  ending: { at: ["sitting_end"], within: 2 },
  concluding: { at: ["canary_day", "change", "summary"], within: 1 },
};

/** `timer` is a kill from outside, after a random share of the time that the clean command took. */
export type Moment = "timer" | keyof typeof TRAPS;
const ORDER: Moment[] = ["opening", "batches", "timer", "calls", "sealing", "ending", "concluding"];
/** Where a command is killed if its moment does not come. Otherwise it would leave the later kills no work. */
const BACKSTOPS: Record<Moment, (keyof typeof TRAPS)[]> = {
  opening: ["calls", "ending"],
  batches: ["calls", "ending"],
  timer: ["ending"],
  calls: ["ending"],
  sealing: ["concluding"],
  ending: ["concluding"],
  concluding: [],
};
const TURNS: Moment[] = ["timer", "calls", "concluding", "batches", "sealing", "timer", "ending", "opening"];

/** The seeded choices of a fault run. Where a write falls among the others still varies with the machine. */
export class FaultPlan {
  #draws = 0;
  #turn = 0;

  constructor(private readonly seed: number) {}

  readonly below = (limit: number): number => Math.floor(chance(this.seed, "fault", this.#draws++) * limit);

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  oneOf<T>(options: readonly T[]): T {
    return options[this.below(options.length)] as T;
  }

  /** A step's kills. Each leaves less to do, so they go in the order of the work. */
  moments(count: number): Moment[] {
    const moments = Array.from({ length: count }, () => TURNS[this.#turn++ % TURNS.length] as Moment);
    return moments.sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b));
  }

  traps(moment: Moment): Trap[] {
    return [...(moment === "timer" ? [] : [moment]), ...BACKSTOPS[moment]].map((name) => ({
      name,
      at: TRAPS[name].at,
      count: 1 + this.below(TRAPS[name].within),
      when: this.oneOf(["before", "during", "after"] as const),
    }));
  }

  /** A clock that jumps while the command runs: within the day, or back by up to 40 days. */
  jumpingClock({ day }: Step): ChildFaults["clock"] {
    const withinDay = (): number => day + this.below(23 * HOUR_MS);
    const time = this.oneIn(2) ? withinDay() : day - this.below(40 * 24 * HOUR_MS);
    return [
      { afterWrites: 0, time: withinDay() },
      { afterWrites: 1 + this.below(this.oneOf([4, 40])), time },
    ];
  }

  /** A clock that is wrong from the start: on the day before, or years back. */
  wrongClock({ day }: Step): ChildFaults["clock"] {
    const yesterday = day - 12 * HOUR_MS;
    return [{ afterWrites: 0, time: this.oneOf([yesterday, Date.parse("2001-01-01")]) }];
  }
}

export function trueClock({ day }: Step): ChildFaults["clock"] {
  return [{ afterWrites: 0, time: day + 12 * HOUR_MS }];
}
