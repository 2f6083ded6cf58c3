import { isIPv6 } from "node:net";
import { LRUCache } from "lru-cache";

const HOUR_MS = 60 * 60 * 1000;
const MOST_IN_AN_HOUR = 10;

/** Counts each client's sign-ups. The addresses are kept in memory alone. */
export class ClientLimit {
  readonly #clients = new LRUCache<string, { since: number; count: number }>({ max: 50_000 });

  constructor(private readonly now: () => Date) {}

  allows(ip: string): boolean {
    const [client, time] = [networkOf(ip), this.now().getTime()];
    const known = this.#clients.get(client);
    const { since, count } = known && time - known.since < HOUR_MS ? known : { since: time, count: 0 };
    this.#clients.set(client, { since, count: count + 1 });
    return count < MOST_IN_AN_HOUR;
  }
}

/** One IPv6 customer has a whole /64 of addresses. */
function networkOf(ip: string): string {
  if (!isIPv6(ip) || ip.includes(".")) return ip;
  const [head = [], tail = []] = ip.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}
