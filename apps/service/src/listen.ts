import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "@drift/input/input-error";

/** A slow client may not hold a connection for Node's five minutes: no request here is large. */
const REQUEST_MS = 20_000;
const GRACE_MS = 2000;

export interface Listener {
  server: Server;
  /** Its address on this machine. */
  url: string;
  close(): Promise<void>;
}

export async function listen(host: string, port: number): Promise<Listener> {
  const server = createServer({ requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS });
  await once(server.listen(port, host), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    const why = code === "EADDRINUSE" ? "something else is using it" : code;
    throw new InputError(
      `Cannot listen on port ${port} of ${host}: ${why}. Choose another --port or --host.`,
    );
  });
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : host.includes(":") ? `[${host}]` : host;
  return {
    server,
    url: `http://${name}:${(server.address() as AddressInfo).port}/`,
    async close() {
      const grace = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), "close");
      clearTimeout(grace);
    },
  };
}
