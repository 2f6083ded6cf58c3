export interface Place {
  file: string;
  line?: number | undefined;
}

/** Bad usage or input, which the command line reports with exit code 2. The message says how to fix it. */
export class InputError extends Error {
  override name = "InputError";

  constructor(message: string, place?: Place) {
    super(place ? `${describePlace(place)}: ${message}` : message);
  }
}

export function describePlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}
