/** A command of drift's between backticks, as sentences name them. It is captured, so that `split` keeps it. */
export const COMMAND = /(?<=^| )(`drift [^`|]{1,200}`)(?!`)/g;

/** A name as one word of a shell command, which a reader can paste whatever the name holds. */
export function shellWord(name: string): string {
  return /^[\w.:/@+=-]+$/.test(name) ? name : `'${name.replaceAll("'", String.raw`'\''`)}'`;
}
