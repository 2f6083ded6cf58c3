const MEGABYTE = 1_000_000;

/** The most that drift reads, each well above real use. Input past one is refused. */
export const LIMITS = {
  /** Bytes in a table or a result file. JavaScript's longest string is about 536 million characters. */
  fileBytes: 500 * MEGABYTE,
  /** Bytes in a YAML file, which takes far more memory and time to parse than a table. */
  yamlBytes: 20 * MEGABYTE,
  /** Keys, values and marks in a YAML file, where each takes some 400 bytes to parse. About 30,000 short cases. */
  yamlTokens: 1_000_000,
  /** Levels of lists and objects inside one another, in JSON and YAML. */
  nesting: 64,
  /** Values in one JSON document or line, where each takes up to 100 bytes to parse. About 50,000 of promptfoo's results. */
  jsonValues: 5_000_000,
  /** Values that a YAML file's aliases repeat, all told. The text that they repeat is held to `yamlBytes`. */
  yamlAliases: 1_000_000,
  /** Items in a suite, or in one imported run of an arm. */
  items: 100_000,
  /** Calls of one item in one imported run of an arm. */
  repeats: 1_000,
  /** Sittings in one imported run of an arm. */
  sittings: 400,
  /** Runs times arms in one import. Ten years of a daily canary on eight arms make 29,200. */
  armRuns: 50_000,
  /** Characters in an imported id or label. */
  nameChars: 1_000,
  /** Rows in a table. */
  rows: 1_000_000,
  /** Rows of bare separators, of which a spreadsheet may save a million. A line of spaces counts for ten. */
  emptyRows: 1_100_000,
  /** Columns in a table. */
  columns: 1_000,
  /** Characters in one answer. */
  answerChars: 2_000_000,
  /** Characters in a regular expression. */
  patternChars: 2_000,
  /** Each grows to about 170 kB. */
  contextRotItems: 1000,
  /** Pairs grow with the square. */
  matrixArms: 30,
} as const;
