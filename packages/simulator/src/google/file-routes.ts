import { randomId } from "../random-id.ts";
import { type Incoming, notFound, type Route, type Routed } from "../vendor.ts";

export const newFileName = (): string => randomId("files/", 12).toLowerCase();

/** `files` holds each file's text by its name. Uploads follow Google's resumable protocol. */
export function fileRoutes(files: Map<string, string>): Route[] {
  const uploads = new Map<string, Buffer[]>();

  function start({ root }: Incoming): Routed {
    const id = randomId("", 24);
    uploads.set(id, []);
    const url = `${root}/upload/v1beta/files?upload_id=${id}&upload_protocol=resumable`;
    return { headers: { "x-goog-upload-url": url, "x-goog-upload-status": "active" }, body: "" };
  }

  function upload(request: Incoming): Routed {
    const id = request.query.get("upload_id");
    if (id === null) return start(request);
    const chunks = uploads.get(id);
    if (!chunks) return notFound("The upload");
    chunks.push(request.body);
    if (!request.headers["x-goog-upload-command"]?.includes("finalize")) {
      return { headers: { "x-goog-upload-status": "active" }, body: "" };
    }
    uploads.delete(id);
    const name = newFileName();
    const bytes = Buffer.concat(chunks);
    files.set(name, bytes.toString());
    const file = {
      name,
      sizeBytes: String(bytes.length),
      state: "ACTIVE",
      uri: `${request.root}/v1beta/${name}`,
    };
    return { headers: { "x-goog-upload-status": "final" }, body: { file } };
  }

  function download(_: Incoming, name: string): Routed {
    const body = files.get(name);
    return body === undefined ? notFound(name) : { headers: { "content-type": "application/jsonl" }, body };
  }

  return [
    ["POST", /^\/upload\/v1beta\/files$/, upload],
    ["GET", /^(?:\/download)?\/v1beta\/(files\/[^/:]+):download$/, download],
    [
      "DELETE",
      /^\/v1beta\/(files\/[^/:]+)$/,
      (_, name) => (files.delete(name) ? { body: {} } : notFound(name)),
    ],
  ];
}
