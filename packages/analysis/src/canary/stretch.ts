import type { JudgedDay } from "./judged-day.ts";
import { CANARY_LEVELS } from "./levels.ts";
import { type PromptSeries, promptSeries, type Split } from "./prompt-series.ts";
import type { Reading } from "./read-day.ts";

/** After a change so few days will do for a baseline, so that a quick rollback is found as well. */
const FEWEST_AFTER_A_CHANGE = 2;

/** The latest days of an arm's present baseline, and the day being judged, which is the last. */
export class Stretch {
  readonly days: Reading[];
  readonly series: PromptSeries[];
  readonly fewestBaselineDays: number;
  readonly #odd: boolean[];
  readonly #places: number[];
  readonly #ordinary: number[];

  constructor(earlier: readonly JudgedDay[], today: Reading) {
    const kept = earlier.slice(-(CANARY_LEVELS.mostBaselineDays + CANARY_LEVELS.longestWindow));
    // The days that showed a change were odd against the old baseline, and are the start of this one.
    const lastAlarm = kept.findLastIndex(({ alarm }) => alarm !== null);
    this.#odd = kept.map(({ verdict }, place) => verdict === "odd" && place > lastAlarm);
    this.days = [...kept, today];
    this.#places = this.days.map((_, place) => place);
    this.#ordinary = this.#places.filter((place) => !this.isOdd(place));
    this.series = promptSeries(this.days);
    this.fewestBaselineDays = lastAlarm < 0 ? CANARY_LEVELS.fewestBaselineDays : FEWEST_AFTER_A_CHANGE;
  }

  isOdd(place: number): boolean {
    return this.#odd[place] === true;
  }

  readings(places: readonly number[]): Reading[] {
    return places.map((place) => this.days[place]).filter((day) => day !== undefined);
  }

  /** The last so many days, against the ordinary days before them. */
  split(length: number): Split {
    const end = this.#ordinary.findLastIndex((place) => place < this.days.length - length) + 1;
    const before = this.#ordinary.slice(Math.max(0, end - CANARY_LEVELS.mostBaselineDays), end);
    return { before, after: this.#places.slice(-length) };
  }
}
