import { count, flag, listOf, name, numberThat, oneOrMore, section } from "@drift/input/fields";
import type { z } from "zod";
import { webAddress } from "./address-fields.ts";
import { armSection } from "./arm-section.ts";
import { canarySection } from "./canary-section.ts";
import { gateSection } from "./gate-section.ts";
import { notifySection } from "./notify-section.ts";
import { scheduleSection } from "./schedule-section.ts";

const recipient = name.refine((value) => /^age1[a-z0-9]{58,}$/.test(value), {
  error: 'must be a whole age public key, which starts with "age1".',
});

/** All of `drift.yaml`. A key whose output is what `Project` holds needs nothing more than a line here. */
export const configSchema = section({
  title: name.default("Model watch"),
  suite: name,
  repeats: count(1000).default(5),
  budget_usd: numberThat("US$, as a plain number such as 30", (value) => value >= 0)
    .nullable()
    .default(null),
  schedule: scheduleSection,
  canary: canarySection,
  site_url: webAddress.nullable().default(null),
  subscribe_url: webAddress.nullable().default(null),
  heartbeat_url: webAddress.nullable().default(null),
  recipients: oneOrMore(recipient).default([]),
  notify: notifySection,
  gate: gateSection,
  simulated: flag.default(false),
  arms: listOf(armSection).default([]),
  judges: listOf(armSection).default([]),
  embedders: listOf(armSection).default([]),
});

export type Config = z.output<typeof configSchema>;
