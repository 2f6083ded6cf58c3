/** Raise it when the same record would get another summary: `replay` then lists the difference and does not fail. */
export const METHOD_VERSION = 1;
