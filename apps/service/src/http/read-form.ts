/**
 * The form that a request holds, or null if it is larger than `maxBytes`. Hono's `bodyLimit` fails on a
 * body sent in chunks unless its Node adapter may replace the global `Request` in the whole process.
 */
export async function readForm({ body }: Request, maxBytes: number): Promise<URLSearchParams | null> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  // Cancelling would close the connection before the refusal is sent.
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    bytes += chunk.length;
    if (bytes > maxBytes) return null;
    chunks.push(chunk);
  }
  return new URLSearchParams(Buffer.concat(chunks).toString());
}
