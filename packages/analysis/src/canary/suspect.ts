import type { Forecast } from "./forecast.ts";
import type { PromptSeries } from "./prompt-series.ts";

/** However restless a prompt was, another model may have a favourite answer to it. */
const MOST_RESTLESS = 1;

/** A prompt that another model may be answering, on the share `reach` of the calls. Its days must be read in order. */
export class Suspect {
  /** The chance, so far, that the other model's answers to this prompt differ. */
  moved: number;
  /** How many times likelier the day last read is than from the same model: as a stray, and if the prompt moved. */
  asStray = 1;
  asMoved = 1;
  readonly #forecast: Forecast;
  readonly #reach: number;
  /** The answers put down to the other model, in days. It is expected to repeat them (a Chinese restaurant process). */
  readonly #credited = new Map<number, number>();
  #creditedDays = 0;

  constructor(
    forecast: Forecast,
    reach: number,
    moved: number,
    /** It may stand for several whose answers went alike. */
    readonly prompts: readonly PromptSeries[],
  ) {
    this.#forecast = forecast;
    this.#reach = reach;
    this.moved = moved;
  }

  /** A day's samples are not independent, so their likelihood ratios are averaged and never multiplied. */
  read(day: number): void {
    const sightings = this.#forecast.days[day] ?? [];
    const restlessness = Math.min(MOST_RESTLESS, this.#forecast.restlessness);
    const weight = this.#creditedDays + restlessness;
    this.asStray = this.asMoved = 1;
    for (const { answer, share, usual, foreign } of sightings) {
      const credited = this.#credited.get(answer) ?? 0;
      const other = (this.#reach * (credited + restlessness * foreign)) / weight;
      const either = other + (1 - this.#reach) * usual;
      this.asStray += share * (foreign / usual - 1);
      this.asMoved += share * (either / usual - 1);
      this.#credited.set(answer, credited + (share * other) / either);
      this.#creditedDays += (share * other) / either;
    }
  }

  /** The likelihood ratio of the day last read, if it spoilt that share of the prompts and this one moved with that chance. */
  ratio(spoilt: number, moved: number): number {
    return spoilt * this.asStray + (1 - spoilt) * (moved * this.asMoved + 1 - moved);
  }
}
