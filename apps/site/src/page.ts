import type { Block, Column } from "@drift/reports/block";

/**
 * How a state is marked. Each tone has a shape as well as a colour, and always goes with words.
 * Only `steady` is green, and `unknown` and `waiting` are hatched.
 */
export type Tone = "steady" | "changed" | "unconfirmed" | "waiting" | "unknown" | "gap" | "withdrawn";

export interface State {
  tone: Tone;
  words: string;
}

export interface Link {
  text: string;
  /** From the site's root. */
  path: string;
}

export type Cell = string | Link | State;

export interface Figure {
  label: string;
  value: string;
  note?: string | undefined;
}

export interface Strip {
  description: string;
  cells: { tone: Tone; title: string }[];
  from: string;
  to: string;
}

export interface ArmRow {
  link: Link;
  about: string;
  state: State;
  /** Its last change, so that "no change detected" is not read as "it never changed". */
  changed: Link | null;
  accuracy: Figure;
  detectable: Figure;
  strip: Strip | null;
  note: string | null;
}

export interface ChangeCard {
  link: Link;
  state: State;
  text: string;
  action: string;
}

/** What one arm answered to one item in some sittings. */
export interface AnswerSet {
  title: string;
  note: string;
  answers: { text: string | null; tally: string; right: boolean | null }[];
}

export interface Subscription {
  feeds: Link[];
  form: { action: string; arms: string[] } | null;
}

/** One part of a page. Every string but a chart's `svg` is plain text, which the templates escape. */
export type Part =
  | Block
  | { kind: "linked-table"; title: string; columns: Column[]; rows: Cell[][] }
  | { kind: "figures"; figures: Figure[] }
  | { kind: "charts"; charts: { title: string; caption: string; svg: string }[] }
  | { kind: "arms"; rows: ArmRow[]; legend: State[] }
  | { kind: "changes"; cards: ChangeCard[] }
  | { kind: "answers"; sets: AnswerSet[] }
  | { kind: "links"; links: (Link & { note?: string })[] }
  | { kind: "notice"; text: string }
  | { kind: "code"; text: string }
  | { kind: "badge"; path: string; alt: string; markdown: string }
  | { kind: "folded"; summary: string; parts: Part[] }
  | { kind: "subscribe"; subscription: Subscription };

/** Where the data on a page came from, when it was not measured here from real models. */
export interface Provenance {
  simulated: boolean;
  imported: boolean;
}

export interface Page {
  path: string;
  title: string;
  /** A line above the heading. */
  kicker?: string;
  /** The heading, where it is not the title. */
  headline?: string;
  parent?: Link;
  state?: State;
  lead: string;
  /** Notes on where its data came from. */
  notes: string[];
  /** The time after which what it says is out of date, in ISO form. */
  staleAfter?: string | null;
  parts: Part[];
}

/** What every page shares. */
export interface Frame {
  title: string;
  navigation: Link[];
  footer: string;
  url: string | null;
}
