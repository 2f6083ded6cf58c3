import { resolve } from "node:path";

/** A public data set's file, from the `shared/data` folder beside the checkout. */
export function sharedData(path: string): string {
  return resolve(import.meta.dirname, "../../../../shared/data", path);
}
