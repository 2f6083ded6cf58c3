const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES: Record<string, number> = { thousand: 1e3, million: 1e6 };

const COUNT = `(?:${[...SMALL, ...TENS].join("|")})\\b`;
const SCALE = "(?:hundred|thousand|million)\\b";
/** "One" is more often a pronoun: "that one", "one of them". */
const SPELT = new RegExp(
  `\\b(?!(?<=\\b(?:no|that|this|the|which|each|any) )one\\b|one[ -](?:half|third|quarter|fifth|of|can|might|must|would|could)\\b)${COUNT}(?:(?<=ty)[ -]${COUNT}| ${SCALE}(?:(?: and)? ${COUNT})?){0,12}`,
  "gi",
);

/** Rewrites whole numbers that are spelt in English as digits. */
export function numberWordsToDigits(text: string): string {
  return text.replace(SPELT, (phrase) => String(valueOfWords(phrase.toLowerCase().split(/[ -]/))));
}

function valueOfWords(words: string[]): number {
  let total = 0;
  let group = 0;
  for (const word of words) {
    const scale = SCALES[word];
    if (scale) {
      total += group * scale;
      group = 0;
    } else if (word === "hundred") group *= 100;
    else if (TENS.includes(word)) group += 20 + 10 * TENS.indexOf(word);
    else if (word !== "and") group += SMALL.indexOf(word);
  }
  return total + group;
}
