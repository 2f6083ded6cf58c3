/**
 * Text from the record, for an attribute. Astro leaves a string unescaped there if it holds `&` and
 * parses as a web address, as a hostile id can. It always escapes an object.
 */
export function attribute(text) {
  return { toString: () => text };
}
