import { BadRequest } from "../bad-request.ts";
import { randomId } from "../random-id.ts";
import { type Incoming, notFound, type Route, type Routed } from "../vendor.ts";
import { unixSeconds } from "./chat-completion.ts";

/** `files` holds each file's text by its id. */
export function fileRoutes(files: Map<string, string>, now: () => Date): Route[] {
  async function upload({ body, headers }: Incoming): Promise<Routed> {
    const init = { headers: { "content-type": headers["content-type"] ?? "" } };
    const form = await new Response(new Uint8Array(body), init).formData();
    const file = form.get("file");
    if (file === null || typeof file === "string") throw new BadRequest("'file' is a required property");
    const id = randomId("file-", 22);
    files.set(id, await file.text());
    const facts = {
      bytes: file.size,
      filename: file.name,
      purpose: form.get("purpose"),
      status: "processed",
    };
    return { body: { id, object: "file", created_at: unixSeconds(now()), ...facts } };
  }

  function download(_: Incoming, id: string): Routed {
    const body = files.get(id);
    if (body === undefined) return notFound(`File ${id}`);
    return { headers: { "content-type": "application/octet-stream" }, body };
  }

  const remove = (_: Incoming, id: string) =>
    files.delete(id) ? { body: { id, object: "file", deleted: true } } : notFound(`File ${id}`);

  return [
    ["POST", /^\/v1\/files$/, upload],
    ["GET", /^\/v1\/files\/([^/]+)\/content$/, download],
    ["DELETE", /^\/v1\/files\/([^/]+)$/, remove],
  ];
}
