/**
 * A number in (0, 1) that depends on the keys alone. Unlike a stream of random numbers, it is the same
 * in whatever order concurrent calls arrive. FNV-1a, then MurmurHash3's finaliser to spread the bits.
 */
export function chance(...keys: (string | number)[]): number {
  const text = keys.join("\u0000");
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (((hash ^ (hash >>> 16)) >>> 0) + 0.5) / 2 ** 32;
}

/** One of `options`, which must not be empty, chosen by the keys. */
export function pick<T>(options: readonly T[], ...keys: (string | number)[]): T {
  return options[Math.floor(chance(...keys) * options.length)] as T;
}
