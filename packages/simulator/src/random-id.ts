import { randomFillSync } from "node:crypto";

const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const pool = new Uint8Array(4096);
let used = pool.length;

/** Vendors' ids do not compress, so they decide much of a record's size. These must not either. */
export function randomId(prefix: string, length: number): string {
  if (used + length > pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  let id = prefix;
  for (const byte of pool.subarray(used, used + length)) id += ALPHABET[byte % ALPHABET.length];
  used += length;
  return id;
}
