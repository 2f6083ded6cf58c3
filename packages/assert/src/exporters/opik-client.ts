import { InputError } from "@drift/input/input-error";

export interface OpikConnection {
  /** The API's address, such as http://localhost:5173/api. By default `OPIK_URL_OVERRIDE`. */
  url?: string;
  /** By default `OPIK_API_KEY`, if the address is Comet's own or that of `OPIK_URL_OVERRIDE`. */
  apiKey?: string;
  /** By default `OPIK_WORKSPACE`. */
  workspace?: string;
}

export class OpikError extends Error {
  override name = "OpikError";
}

export type OpikSend = (method: "POST" | "PUT", path: string, body: object) => Promise<void>;

const COMET = "https://www.comet.com";
const TIMEOUT_MS = 30_000;

export function opikClient(connection: OpikConnection, env: Record<string, string | undefined>): OpikSend {
  const usual = URL.parse(env.OPIK_URL_OVERRIDE ?? "");
  const url = connection.url === undefined ? usual : URL.parse(connection.url);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError(
      `Give Opik's address as \`url\` or in OPIK_URL_OVERRIDE, such as http://localhost:5173/api or ${COMET}/opik/api.`,
    );
  }
  const trusted = url.origin === COMET || url.origin === usual?.origin;
  const apiKey = (connection.apiKey ?? (trusted ? env.OPIK_API_KEY : undefined))?.trim();
  if (apiKey && !/^[!-~]+$/.test(apiKey))
    throw new InputError("Opik's key holds a space or an odd character. Copy it again.");
  const headers = {
    "content-type": "application/json",
    "comet-workspace": connection.workspace ?? (env.OPIK_WORKSPACE || "default"),
    ...(apiKey && { authorization: apiKey }),
  };

  return async (method, path, body) => {
    const response = await fetch(`${url.origin}${url.pathname.replace(/\/$/, "")}/v1/private/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((cause) => {
      throw new OpikError("Opik could not be reached. Check its address.", { cause });
    });
    await response.body?.cancel();
    // The address of Opik's pages, in place of its API's, answers everything with a page.
    if (response.ok && !response.headers.get("content-type")?.includes("html")) return;
    const fix = [401, 403].includes(response.status)
      ? "the key and the workspace"
      : "that the address ends in /api";
    throw new OpikError(`Opik did not take ${path} (HTTP ${response.status}). Check ${fix}.`);
  };
}
