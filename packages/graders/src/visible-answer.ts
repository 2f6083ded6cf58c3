const THINKING_TAG = /<(\/?)(?:think|thinking|thought)>|\[(\/?)THINK\]/g;

/** The answer as its reader would see it: trimmed, and without the model's `<think>` blocks. */
export function visibleAnswer(text: string): string {
  if (!text.includes("<") && !text.includes("THINK]")) return text.trim();
  let visible = "";
  let from = 0;
  let openedAt: number | null = null;
  for (const tag of text.matchAll(THINKING_TAG)) {
    if (!tag[1] && !tag[2]) {
      openedAt ??= tag.index;
      continue;
    }
    // Some chat templates put the opening tag in the prompt, so that the answer starts mid-thought.
    if (openedAt === null && from > 0) continue;
    visible += text.slice(from, openedAt ?? 0);
    from = tag.index + tag[0].length;
    openedAt = null;
  }
  // A block that opens the answer and never closes is all thinking. Later in the text, the tag is a mention.
  if (openedAt !== null && (visible + text.slice(from, openedAt)).trim() === "") return "";
  return (visible + text.slice(from)).trim();
}
