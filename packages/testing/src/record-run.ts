import { grade } from "@drift/graders/grade";
import { contentHash } from "@drift/input/content-hash";
import { type Call, type CallSlot, UNKNOWN_EXCHANGE } from "@drift/records/call";
import { type ArmSettings, type Role, RUN, type Run } from "@drift/records/run";
import { secrecy } from "@drift/records/secrecy";
import type { Writer } from "@drift/records/writer";
import type { Item } from "@drift/suite/suite";

const DAY_MS = 24 * 60 * 60 * 1000;

/** An answer's text, any other fields of its call, or null for a call that was never made. */
export type Script = (item: Item, slot: CallSlot & { place: number }) => string | Partial<Call> | null;

export interface ScriptedArm {
  id: string;
  role?: Role;
  settings?: Partial<ArmSettings>;
  /** Every answer is right by default. */
  script?: Script;
}

export interface ScriptedRun {
  run: string;
  /** The first sitting's day. The others follow a day apart. */
  day: string;
  items: Item[];
  arms: ScriptedArm[];
  repeats?: number;
  sittings?: number;
  publish?: boolean;
  kind?: Run["kind"];
}

/** Sums to work out, in the blocks `small` and `large`. */
export function sumItems(count: number): Item[] {
  return Array.from({ length: count }, (_, place) =>
    madeUpItem(`sum-${place}`, {
      block: place < count / 2 ? "small" : "large",
      input: `What is ${place} plus 1?`,
      expected: place + 1,
    }),
  );
}

export function madeUpItem(id: string, fields: Partial<Item>): Item {
  const item = {
    id,
    block: null,
    held_out: false,
    input: id,
    scoring: "number",
    expected: 1,
    ...fields,
  } as const;
  return { ...item, hash: contentHash([item.input, item.expected]) };
}

/** Writes a simulated run straight into the record, without a server. */
export async function recordRun(writer: Writer, scripted: ScriptedRun): Promise<void> {
  const { run, day, items, repeats = 5, sittings = 5, publish = true, kind = "monitor" } = scripted;
  const suite = contentHash(items.map(({ id, hash }) => [id, hash]));
  const start = Date.parse(`${day}T06:00:00Z`);
  await writer.storeSuite({ name: "sums", hash: suite, items });
  const arms = scripted.arms.map(({ id, role = null, settings }) => ({
    ...{ id, role, suite, repeats, sittings, publish },
    settings: { provider: "openai", model: `sim-${id}`, max_tokens: 64, mode: "live", ...settings } as const,
  }));
  const started_at = new Date(start).toISOString();
  writer.note(RUN, { run, kind, origin: "hand", started_at, simulated: true, arms });
  for (const { id: arm, script = ({ expected }: Item) => String(expected) } of scripted.arms) {
    for (let repeat = 1; repeat <= repeats; repeat++) {
      const sitting = Math.ceil((repeat * sittings) / repeats);
      for (const [place, item] of items.entries()) {
        const slot = { item: item.id, sitting, repeat };
        const reply = script(item, { ...slot, place });
        if (reply === null) continue;
        const at = new Date(start + (sitting - 1) * DAY_MS + place * 1000).toISOString();
        const fields = typeof reply === "string" ? { text: reply } : reply;
        await writer.appendCall(scriptedCall(item, { run, arm, at, ...slot, ...fields }), secrecy(item));
      }
    }
  }
}

function scriptedCall(item: Item, fields: Partial<Call> & CallSlot & Pick<Call, "run" | "arm">): Call {
  const call: Call = { ...UNKNOWN_EXCHANGE, outcome: "answered", attempts: 1, latency_ms: 400, ...fields };
  if (call.text === null) return call;
  const gradable = call.outcome === "answered" && item.expected !== null;
  return {
    ...call,
    served_model: `sim-${call.arm}`,
    usage: { input: 20, output: 4 },
    cost_usd: 0.0001,
    grade: gradable ? grade(item, { text: call.text }) : null,
    ...fields,
  };
}
