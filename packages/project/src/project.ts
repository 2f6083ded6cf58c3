import type { Price } from "@drift/providers/provider";
import type { ArmSettings, Role } from "@drift/records/run";
import type { GateSettings } from "./gate-section.ts";
import type { Channel } from "./notify-section.ts";

/** One way of calling one model, with every default filled in. */
export interface Arm {
  id: string;
  role: Role | null;
  settings: ArmSettings;
  /** The variable that holds the key, when it is not the vendor's usual one. */
  api_key_env?: string;
  concurrency: number;
  requests_per_minute?: number;
  timeout_seconds: number;
  max_attempts: number;
  /** Overrides the catalogue. */
  price?: Price;
  /** Where the arm is written, for errors. */
  line?: number;
}

export interface Schedule {
  every: "month" | "week";
  sittings: number;
}

export interface Canary {
  /** The path of its suite, or null for the built-in prompts. */
  suite: string | null;
  /** Answers to each prompt in a day. */
  samples: number;
  /** Whether an alarm starts a full run of that arm. */
  run_on_alarm: boolean;
}

/** A folder with `drift.yaml`, as read. Paths are absolute. */
export interface Project {
  folder: string;
  title: string;
  suite: string;
  repeats: number;
  budget_usd: number | null;
  schedule: Schedule;
  /** Null when turned off. */
  canary: Canary | null;
  site_url: string | null;
  /** The address of the `drift serve` that takes sign-ups. Without it the site shows no form. */
  subscribe_url: string | null;
  heartbeat_url: string | null;
  notify: Channel[];
  gate: GateSettings;
  /** The age public keys that held-out items and answers to harmful requests are encrypted to. */
  recipients: string[];
  /** The arms are the simulator's. */
  simulated: boolean;
  arms: Arm[];
  /** How to call the models that score `llm_judge` and `semantic`. The first of each is the default. */
  judges: Arm[];
  embedders: Arm[];
}
