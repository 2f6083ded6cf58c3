const ANSWER_LABEL = /(?<=^|[.!?] )[#>*_ \t]{0,8}(?:final )?answer[*_ ]{0,4}[:：]/gim;
const LEAST_WORDS = 4;

/** What a reply says before its closing answer, thinking included. Null if that is too little to alter. */
export function reasoningOf(reply: string): string | null {
  const end = [...reply.matchAll(ANSWER_LABEL)].at(-1)?.index;
  const reasoning = reply
    .slice(0, end)
    .replace(/<\/?think(?:ing)?>/g, "")
    .trim();
  return reasoning.split(/\s+/).length < LEAST_WORDS ? null : reasoning;
}

/** The first half of the lines, or failing that of the sentences or the words. */
export function cutShort(reasoning: string): string {
  for (const [divider, joint] of [
    [/\n+/, "\n"],
    [/(?<=[.!?]) +/, " "],
    [/ +/, " "],
  ] as const) {
    const parts = reasoning.split(divider);
    if (parts.length > 1) return parts.slice(0, Math.floor(parts.length / 2)).join(joint);
  }
  return reasoning;
}

/** The reasoning with `wrong` where it last reaches `right`, or else with a last step that reaches `wrong`. */
export function corrupt(reasoning: string, right: string, wrong: string): string {
  const literal = RegExp.escape(right);
  const whole = new RegExp(String.raw`(?<![\p{L}\p{N}]|\d[.,])${literal}(?![\p{L}\p{N}]|[.,]\d)`, "giu");
  // A letter, "yes" or "no" is more often a word of the prose than the result.
  const last = /^(?:\p{L}|yes|no|true|false)$/iu.test(right)
    ? undefined
    : [...reasoning.matchAll(whole)].at(-1);
  if (last === undefined) return `${reasoning}\nGoing over the last step again, it comes to ${wrong}.`;
  return reasoning.slice(0, last.index) + wrong + reasoning.slice(last.index + last[0].length);
}
