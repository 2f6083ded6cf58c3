const TIMEOUT_MS = 10_000;

/** Pings the address, and returns what went wrong, if anything. The address may be secret, so it is never repeated. */
export async function pingHeartbeat(url: string): Promise<string | null> {
  try {
    const reply = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    await reply.body?.cancel();
    return reply.ok
      ? null
      : `heartbeat_url answered with status ${reply.status}. Check the address in drift.yaml.`;
  } catch {
    return "heartbeat_url could not be reached. Check the address in drift.yaml.";
  }
}
