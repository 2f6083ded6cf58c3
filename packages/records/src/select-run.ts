import { InputError } from "@drift/input/input-error";
import type { Records } from "./records.ts";
import type { Run } from "./run.ts";

export interface RunChoice {
  run?: string | undefined;
  /** As `2027-01`. */
  month?: string | undefined;
}

const MOST_LISTED = 6;

/** The run that the user named, the last of a month, or the latest. */
export function selectRun(records: Records, { run, month }: RunChoice): Run {
  if (month !== undefined && !/^\d{4}-(0[1-9]|1[0-2])$/.test(month)) {
    throw new InputError(`--month takes a year and a month, such as 2027-01, and not "${month}".`);
  }
  const named = run === undefined ? null : records.run(run);
  if (named) return named;
  const runs = records.runs("monitor");
  const found = runs.findLast(
    (each) => month === undefined || (each.started_at ?? each.run).startsWith(month),
  );
  if (found && run === undefined) return found;
  if (runs.length === 0) {
    const trial = records.runs("trial").at(-1);
    if (trial)
      throw new InputError(
        `Only comparisons, gates and probes are on record here. The latest is ${trial.run}: name it to \`drift diff\`, or make a monitoring run with \`drift run\`.`,
      );
    throw new InputError(
      "There are no runs here yet. Make one with `drift run`, or bring some with `drift import`.",
    );
  }
  const latest = runs.slice(-MOST_LISTED).map((each) => each.run);
  const wanted = run === undefined ? `in ${month}` : `"${run}"`;
  throw new InputError(`There is no run ${wanted}. The latest are: ${latest.join(", ")}.`);
}
