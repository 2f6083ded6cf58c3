export const TOPICS = ["changes", "reports"] as const;
export type Topic = (typeof TOPICS)[number];

/** One thing to tell people, in no particular format. It holds no prompt, no answer and no item's id. */
export interface News {
  /** Never changes, and no other news has it. Safe in a URL and a header. */
  id: string;
  /** What it is about. Later news of the same thing takes the place of earlier. */
  thread: string;
  type:
    | `change.${"found" | "confirmed" | "withdrawn" | "restored"}`
    | `arm.${"failed" | "retired" | "overdue"}`
    | "run.reported"
    | "test";
  arms: string[];
  at: string;
  /** The title and each paragraph are one line of plain text, which each format must escape. */
  title: string;
  paragraphs: string[];
  /** Its page, from the site's root. */
  path: string;
  /** Its figures, for programs. */
  details: object;
}

export function topicOf({ type }: Pick<News, "type">): Topic {
  return type === "run.reported" ? "reports" : "changes";
}
