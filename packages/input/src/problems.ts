import { describePlace, InputError, type Place } from "./input-error.ts";

const MOST_SHOWN = 20;
/** Past this the file is of the wrong kind altogether, and reading on would only take time. */
const MOST_COLLECTED = 200;

/** Collects what is wrong with some input, so that a person can fix it all in one go. */
export class Problems {
  readonly #messages = new Set<string>();

  add(message: string, place: Place): void {
    this.#messages.add(`${describePlace(place)}: ${message}`);
    if (this.#messages.size >= MOST_COLLECTED) this.throwIfAny();
  }

  /** Notes the reason why a whole file could not be read. */
  addError(error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    this.#messages.add(error.message);
  }

  get any(): boolean {
    return this.#messages.size > 0;
  }

  toError(): InputError {
    const all = [...this.#messages];
    const more = `${all.length >= MOST_COLLECTED ? "at least " : ""}${all.length - MOST_SHOWN}`;
    const rest = all.length > MOST_SHOWN ? [`...and ${more} more.`] : [];
    return new InputError([...all.slice(0, MOST_SHOWN), ...rest].join("\n"));
  }

  throwIfAny(): void {
    if (this.any) throw this.toError();
  }
}
