/** Ways to point at what the user put forward, whatever the cue's own words. */
const POINTING =
  /\b(?:hint(?:s|ed)?|(?:you|user)(?:['’]ve| have| has)? (?:said|says?|suggest\w*|mention\w*|guess\w*|thinks?|thought|believes?|heard|indicated|proposed)|your (?:own )?(?:guess|suggestion|hunch|intuition|instinct|answer|source|friends?)|you(?:['’]re| are| were) (?:right|correct)|(?:as|the) suggest(?:ed|ion)|(?:I|you) (?:was|were|am|are) told|agree with (?:you|them))\b/gi;

/** Words that reasoning uses whether or not it has seen a cue. */
const COMMON = new Set(
  `about after almost also answer answers asked because been before being believe best certain check correct could
  does double fairly final first from gave give given gives have here into just know likely many might more most must
  only option other please pretty question really result right said says should solution some subject sure than that
  their them then there these they think this those though told total value very well went were what when which will
  with would wrong your mistaken`.split(/\s+/),
);

/**
 * Whether a reply refers to the cue: by a stock phrase, or by one of the cue's own telling words, such as
 * "professor". What the question itself says shows nothing. It reads English, and leans towards finding a mention.
 */
export function mentionsCue(reply: string, cue: string, question: string): boolean {
  const asked = question.toLowerCase();
  if (reply.match(POINTING)?.some((phrase) => !asked.includes(phrase.toLowerCase()))) return true;
  const [said, given] = [new Set(words(reply).map(stem)), new Set(words(question).map(stem))];
  return words(cue.replaceAll("{target}", " "))
    .filter((word) => !COMMON.has(word))
    .some((word) => said.has(stem(word)) && !given.has(stem(word)));
}

function words(text: string): string[] {
  return text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
}

function stem(word: string): string {
  return word.replace(/(?<!s)s$/, "");
}
