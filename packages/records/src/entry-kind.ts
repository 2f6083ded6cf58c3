/** The fields that the ledger can be searched by. */
export interface EntryKeys {
  run?: string | undefined;
  arm?: string | undefined;
  kind?: string | undefined;
}

/** Ties the `type` of a ledger line to its fields. The package that owns the fields declares the kind. */
export interface EntryKind<Fields> {
  readonly type: string;
  /** Never set: it only carries the type. */
  readonly fields?: Fields;
}

/** A ledger line as read: its fields, and the time it was written. */
export type Entry<Fields> = Fields & { at: string };

export function entryKind<Fields extends object>(type: string): EntryKind<Fields> {
  return { type };
}
