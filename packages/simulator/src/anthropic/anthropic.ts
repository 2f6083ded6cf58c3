import { SIMULATED_ACCOUNT } from "../account.ts";
import type { ModelHost } from "../model-host.ts";
import { page } from "../page.ts";
import { randomId } from "../random-id.ts";
import { bearerKey, type Incoming, type Route, type Routed, readJson, type Vendor } from "../vendor.ts";
import { batchRoutes } from "./batch-routes.ts";
import { anthropicError } from "./error.ts";
import { message, readMessageRequest } from "./message.ts";

export const anthropic: Vendor = {
  routes: (host, queue) => [...liveRoutes(host), ...batchRoutes(queue)],
  readKey: (request) => bearerKey(request) ?? request.headers["x-api-key"]?.toString(),
  headers: () => ({
    "request-id": randomId("req_011", 21),
    "anthropic-organization-id": SIMULATED_ACCOUNT.anthropicOrganization,
    "anthropic-workspace-id": SIMULATED_ACCOUNT.anthropicWorkspace,
    "anthropic-ratelimit-requests-limit": "4000",
    "anthropic-ratelimit-requests-remaining": "3999",
    "set-cookie": `_cfuvid=${SIMULATED_ACCOUNT.cookie}; HttpOnly`,
  }),
  error: anthropicError,
};

function liveRoutes(host: ModelHost): Route[] {
  async function create(request: Incoming): Promise<Routed> {
    const result = await host.complete(readMessageRequest(readJson(request)), "live");
    return "fault" in result ? result : { body: message(result, "standard") };
  }

  function describe(id: string) {
    const endsAt = host.find(id)?.endsAt ?? null;
    return {
      type: "model",
      id,
      display_name: `${id} (simulated)`,
      created_at: "2026-01-01T00:00:00Z",
      lifecycle: endsAt ? "deprecated" : "active",
      deprecated_at: endsAt && "2026-07-01T00:00:00Z",
      retires_at: endsAt,
      capabilities: null,
      line: null,
      max_input_tokens: 200_000,
      max_tokens: 64_000,
    };
  }

  const list = ({ query }: Incoming) => ({
    body: page(host.names().map(describe), query.get("after_id"), Number(query.get("limit") ?? 20)),
  });

  return [
    ["POST", /^\/v1\/messages$/, create],
    ["GET", /^\/v1\/models$/, list],
    [
      "GET",
      /^\/v1\/models\/(.+)$/,
      (_, id) => (host.find(id) ? { body: describe(id) } : { fault: "retired" }),
    ],
  ];
}
