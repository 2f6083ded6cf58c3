import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, onTestFinished, test } from "vitest";
import { tellGitHub } from "./tell-github.ts";

/** Comments on an Enterprise Server whose first POST fails like this, and is stored all the same if `stored`. */
async function comment({ status, headers, message, stored }) {
  const comments = [];
  let failed = false;
  const server = createServer(async (request, response) => {
    const { method, url } = request;
    if (!request.headers["user-agent"]) return response.writeHead(403).end();
    if (!url.startsWith("/api/v3/repos/team/app/issues/")) return response.writeHead(404).end();
    if (method === "GET") return response.end(JSON.stringify(comments));
    const { body } = await json(request);
    if (method === "POST" && (failed || stored)) comments.push({ id: 1, body, user: { type: "Bot" } });
    if (failed) return response.end("{}");
    failed = true;
    response.writeHead(status, headers).end(JSON.stringify({ message }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const folder = tempFolder({ "event.json": JSON.stringify({ pull_request: { number: 7 } }) });
  const env = {
    GITHUB_API_URL: `http://127.0.0.1:${server.address().port}/api/v3`,
    GITHUB_EVENT_PATH: join(folder, "event.json"),
    GITHUB_REPOSITORY: "team/app",
    GITHUB_TOKEN: "token",
  };
  const waits = [];
  const result = { subject: "triage", decision: "block", markdown: "Blocked" };
  const problem = await tellGitHub(result, env, async (wait) => void waits.push(wait));
  return { problem, waits, comments: comments.length };
}

test.each([
  [{ status: 502 }, 1000],
  [{ status: 502, stored: true }, 1000],
  [{ status: 429, headers: { "retry-after": "30" } }, 30_000],
  [{ status: 403, message: "You have exceeded a secondary rate limit." }, 60_000],
])("after %j and a wait of %d ms, there is one comment", async (failure, wait) => {
  expect(await comment(failure)).toEqual({ problem: null, waits: [wait], comments: 1 });
});

const SPENT = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "9999999999" };

test.each([
  [{ status: 403, message: "Resource not accessible by integration" }, /needs "pull-requests: write"/],
  [{ status: 403, message: "API rate limit exceeded", headers: SPENT }, /rate limit is reached\.$/],
])("%j is not tried again, and is told for what it is", async (failure, words) => {
  expect(await comment(failure)).toEqual({ problem: expect.stringMatching(words), waits: [], comments: 0 });
});
