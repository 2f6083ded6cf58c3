import { at, times } from "../lists.ts";

/** Examples show that the rules can be kept together, so their prose is plain and names no topic. */
const SENTENCES = [
  "Good habits grow slowly when people practise every day",
  "Small mistakes often teach more than early success",
  "Ask an older friend how they first began",
  "Keep simple notes about what went well",
  "Patient work brings steady progress over many weeks",
  "Borrow basic tools before buying anything costly",
  "Share what this hobby has taught you",
];

export function fillerSentence(index: number): string {
  return `${at(SENTENCES, index % SENTENCES.length)}.`;
}

/** Lower-case words with no punctuation. */
export function fillerWords(count: number, accept: (word: string) => boolean = () => true): string[] {
  const words = SENTENCES.join(" ").toLowerCase().split(" ").filter(accept);
  return times(count, (index) => at(words, index % words.length));
}
