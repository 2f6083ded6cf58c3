const SMALL_BYTES = 1_000_000;

/**
 * Gives a buffer's memory back at once, and leaves it empty. The collector would let some 60 MB of logs
 * pile up first. A small buffer shares its memory with others, and is left alone.
 */
export function freeBuffer({ buffer }: Buffer<ArrayBuffer>): void {
  if (buffer.byteLength > SMALL_BYTES) buffer.transfer(0);
}
