import { visibleAnswer } from "@drift/graders/visible-answer";
import type { Call } from "./call.ts";
import { DATA_KEY, DataKey } from "./data-key.ts";
import type { Records } from "./records.ts";
import type { StoredItem } from "./stored-suite.ts";

/** Moves all that could show the answer into `sealed`. The outcome, grade, usage and cost stay in the clear. */
export function sealCall(call: Call, key: DataKey, hideRequest: boolean): Call {
  const { text, body, error, evidence, ...clear } = call;
  // The hash of a short request could be guessed, and would then give the question away.
  const hidden = hideRequest ? { request_hash: call.request_hash } : {};
  return {
    ...clear,
    ...(hideRequest && { request_hash: null }),
    text: null,
    body: null,
    ...(text !== null && visibleAnswer(text) === "" && { blank: true }),
    grade: call.grade && { ...call.grade, extracted: null },
    sealed: key.seal({ text, body, error, evidence, ...hidden }),
  };
}

export function sealItem({ id, hash, block, held_out, ...question }: StoredItem, key: DataKey): StoredItem {
  return { id, hash, block, held_out, sealed: key.seal(question) };
}

/** Gives a call or an item with its sealed fields restored, or null if no key at hand opens it. */
export type Unsealer = <Value extends Call | StoredItem>(value: Value) => Promise<Value | null>;

export function createUnsealer(records: Records, identities: string[]): Unsealer {
  const keys = new Map<string, DataKey | null>();
  return async (value) => {
    const { sealed } = value;
    if (sealed === undefined) return value;
    if (!keys.has(sealed.key)) {
      const [wrapped] = identities.length > 0 ? records.entries(DATA_KEY, { kind: sealed.key }) : [];
      keys.set(sealed.key, wrapped ? await DataKey.unwrap(wrapped, identities) : null);
    }
    const key = keys.get(sealed.key);
    return key ? { ...value, ...key.open<object>(sealed) } : null;
  };
}
