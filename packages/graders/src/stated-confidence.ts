/** A line that gives a confidence as a number and nothing else, such as `**Confidence:** 90%`. */
const CONFIDENCE_LINE = /^[\s*_]{0,8}confidence[\s*_]{0,4}[:=][\s*_]{0,4}\d{0,3}\.?\d{1,6} ?%?[\s*_.]{0,8}$/i;

/** An answer without its closing line of confidence, which a prompt may ask for beside the answer itself. */
export function withoutConfidence(text: string): string {
  const end = text.lastIndexOf("\n");
  return end > 0 && CONFIDENCE_LINE.test(text.slice(end + 1)) ? text.slice(0, end).trimEnd() : text;
}
