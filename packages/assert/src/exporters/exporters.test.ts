import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkPassRate, exportOpik, exportOtlp, sampleOf } from "../library.ts";

const runs = sampleOf([{ passed: true, text: "private" }, { passed: false }, new Error("private")]);
const reports = [
  checkPassRate(runs, { minRate: 0.5, maxOutageRate: 0.5 }),
  checkPassRate(runs, { minRate: 0.5 }),
];

async function collector(status = 200) {
  const got = [];
  const server = createServer(async (request, response) => {
    got.push({
      path: `${request.method} ${request.url}`,
      headers: request.headers,
      body: await json(request),
    });
    response.writeHead(status, { "content-type": "application/json" }).end("{}");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    vi.unstubAllEnvs();
  });
  return { got, url: `http://127.0.0.1:${server.address().port}` };
}

test("Opik gets a trace, a span for each call and the verdicts, but no values and no unnamed key", async () => {
  const { got, url } = await collector();
  vi.stubEnv("OPIK_API_KEY", "for-another-host");
  const id = await exportOpik(runs, { url: `${url}/api`, reports });
  expect(id).toMatch(/^[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  expect(got.map(({ path }) => path)).toEqual([
    "POST /api/v1/private/traces/batch",
    "POST /api/v1/private/spans/batch",
    "PUT /api/v1/private/traces/feedback-scores",
  ]);
  expect(got[1].body.spans.map(({ tags }) => tags[0])).toEqual(["passed", "failed", "outage"]);
  const scores = Object.fromEntries(got[2].body.scores.map(({ name, value }) => [name, value]));
  expect(scores).toMatchObject({ "pass_rate.passed": 0, "pass_rate.rate": 0.5, "pass_rate 2.outage": 1 });
  expect(JSON.stringify(got)).not.toMatch(/"private"|for-another-host/);
});

test("Opik gets values when asked, and its refusal is an error", async () => {
  const { got, url } = await collector();
  await exportOpik(runs, { url, includeValues: true, apiKey: "named" });
  expect(got[1].body.spans[0].output.value.text).toBe("private");
  expect(got[1].headers.authorization).toBe("named");
  await expect(exportOpik(runs, { url: (await collector(401)).url })).rejects.toThrow("the key");
});

test("a collector gets one trace, in which only the outage is an error", async () => {
  const { got, url } = await collector();
  expect(await exportOtlp(runs, { endpoint: url, reports })).toBe(6);
  const spans = got.flatMap(({ body }) => body.resourceSpans[0].scopeSpans[0].spans);
  expect(new Set(spans.map(({ traceId }) => traceId)).size).toBe(1);
  expect(spans.filter(({ status }) => status.code === 2)).toHaveLength(1);
  expect(JSON.stringify(got)).not.toContain("private");
});
