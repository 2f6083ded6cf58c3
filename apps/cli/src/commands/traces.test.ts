import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { recordMonth } from "@drift/testing/record-month";
import type { Script } from "@drift/testing/record-run";
import { runDrift } from "@drift/testing/run-drift";
import { tempFolder } from "@drift/testing/temp-folder";
import { expect, onTestFinished, test } from "vitest";

/** The run, two arms and 600 calls, which is more than one batch. */
const SPANS = 603;

async function record(): Promise<string> {
  const folder = tempFolder();
  const script: Script = (_, { place }) =>
    place === 0 ? { outcome: "failed", cause: "timeout", error: "secret error" } : "secret answer";
  await recordMonth(folder, "2027-01", {}, { arms: [{ id: "a" }, { id: "b", script }] });
  return folder;
}

const spansOf = (json: string) => JSON.parse(json).resourceSpans[0].scopeSpans[0].spans;

async function startCollector(status: number) {
  const requests: { path?: string; team: unknown; body: string }[] = [];
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url, team: request.headers["x-team"], body: await text(request) });
    response.writeHead(status).end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return { requests, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

test("a file holds one trace, with gen_ai attributes and no text, and a collector gets the same spans", async () => {
  const folder = await record();
  expect((await runDrift(folder, ["traces", "--out", "traces.json"])).code).toBe(0);
  const json = readFileSync(join(folder, "traces.json"), "utf8");
  expect(json).not.toMatch(/secret|What is/);
  const spans: { spanId: string; parentSpanId?: string; status: { code: number } }[] = spansOf(json);
  const ids = new Set<unknown>(spans.map(({ spanId }) => spanId));
  expect(ids.size).toBe(SPANS);
  expect(spans.filter(({ parentSpanId }) => !ids.has(parentSpanId))).toMatchObject([{ name: "run 2027-01" }]);
  expect(spans.filter(({ status }) => status.code === 2)).toHaveLength(5);
  expect(spans[1]).toMatchObject({
    name: "chat sim-a",
    startTimeUnixNano: `${Date.parse("2027-01-01T06:00:00Z")}000000`,
    attributes: expect.arrayContaining([
      { key: "gen_ai.request.model", value: { stringValue: "sim-a" } },
      { key: "gen_ai.usage.input_tokens", value: { intValue: 20 } },
      { key: "drift.simulated", value: { boolValue: true } },
    ]),
  });

  const { requests, url } = await startCollector(200);
  const sent = await runDrift(folder, ["traces", "--endpoint", url], {
    OTEL_EXPORTER_OTLP_HEADERS: "x-team=blue",
  });
  expect(sent).toMatchObject({ code: 0, stdout: "", stderr: `Exported ${SPANS} spans of run 2027-01.\n` });
  expect(requests).toMatchObject(Array(2).fill({ path: "/v1/traces", team: "blue" }));
  expect(requests.flatMap(({ body }) => spansOf(body))).toEqual(spans);
});

test("the standard variables choose the collector and the protocol, and a refusal exits 3", async () => {
  const { requests, url } = await startCollector(401);
  const env = { OTEL_EXPORTER_OTLP_ENDPOINT: url, OTEL_EXPORTER_OTLP_PROTOCOL: "http/protobuf" };
  expect(await runDrift(await record(), ["traces"], env)).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/Sending stopped after 0 spans: .*401/),
  });
  expect(requests).toMatchObject([{ path: "/v1/traces", body: expect.stringMatching(/^\n.*chat sim-a/s) }]);
});
