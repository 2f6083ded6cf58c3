import { normalText } from "./normal-text.ts";

/** Text without the differences that a reader would pass over: case, spacing, and the form of quotes and accents. */
export function foldText(text: string): string {
  return normalText(text)
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}
