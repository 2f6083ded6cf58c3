import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface ReceivedPost {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

type Reply = { status: number; headers?: Record<string, string>; body?: string } | undefined;

/** An HTTP server on loopback that keeps every request, until the test ends. It answers 200 unless `reply` says otherwise. */
export async function startReceiver(
  reply: (post: ReceivedPost) => Reply | Promise<Reply> = () => undefined,
): Promise<{ url: string; posts: ReceivedPost[] }> {
  const posts: ReceivedPost[] = [];
  const server = createServer(async (request, response) => {
    const post = { path: request.url ?? "", headers: request.headers, body: await text(request) };
    posts.push(post);
    const { status, headers, body } = (await reply(post)) ?? { status: 200 };
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, posts };
}
