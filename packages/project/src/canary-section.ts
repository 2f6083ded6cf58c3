import { count, flag, name, readFlag, section } from "@drift/input/fields";
import { isWrittenMap } from "@drift/input/spelt";
import { z } from "zod";

const settings = section({
  suite: name.nullable().default(null),
  samples: count(100).default(1),
  run_on_alarm: flag.default(false),
});

/** On unless it is `false`, which gives null. */
export const canarySection = z
  .unknown()
  .refine((value) => isWrittenMap(value) || readFlag(value) !== undefined, {
    error: "must be true, false, or settings such as { samples: 2 }.",
  })
  .transform((value): unknown => (isWrittenMap(value) ? value : readFlag(value) ? {} : null))
  .pipe(settings.nullable())
  .prefault(true);
