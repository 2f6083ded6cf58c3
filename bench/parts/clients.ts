// CPU for one `ask`, beside a bare loop over the openai SDK with its default fetch.
// Each loop has a process of its own, and the simulated vendors answer from this one.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { openProvider } from "@drift/providers/open-provider";
import type { ProviderName } from "@drift/providers/provider";
import { startSimulator } from "@drift/simulator/start-simulator";
import OpenAI from "openai";

type Client = ProviderName | "bare";
type Call = (input: string) => Promise<unknown>;

const CLIENTS: Client[] = ["bare", "openai", "openai-compatible", "anthropic", "google"];
const CALLS = 16_800;
const CONCURRENCY = 16;
const KEY = "simulated-key-0123456789";

async function openCall(client: Client, url: string): Promise<Call> {
  if (client === "bare") {
    const { completions } = new OpenAI({ apiKey: KEY, baseURL: url }).chat;
    return (content) =>
      completions.create({ model: "sim", max_completion_tokens: 50, messages: [{ role: "user", content }] });
  }
  const settings = { provider: client, model: "sim", base_url: url, max_tokens: 50 };
  const provider = await openProvider(settings, { apiKey: KEY, timeoutMs: 60_000 });
  const { signal } = new AbortController();
  return async (input) => {
    const reply = await provider.ask({ input }, signal);
    if (reply.outcome === "failed") throw new Error(reply.error);
  };
}

function heapMegabytes(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed / 1e6;
}

async function measure(call: Call): Promise<{ microseconds: number; grown: number }> {
  await call("Warm up.");
  const heap = heapMegabytes();
  const start = process.cpuUsage();
  let made = 0;
  async function work(): Promise<void> {
    while (made < CALLS) await call(`What is ${made++ % 420} times 9? Give the number alone.`);
  }
  await Promise.all(Array.from({ length: CONCURRENCY }, work));
  const { user, system } = process.cpuUsage(start);
  return { microseconds: (user + system) / CALLS, grown: heapMegabytes() - heap };
}

async function compare(): Promise<void> {
  const simulator = await startSimulator({ models: { sim: () => "54" } });
  let bare: number | undefined;
  for (const client of CLIENTS) {
    const url = simulator.baseUrl(client === "bare" ? "openai" : client);
    const command = [...process.execArgv, "--expose-gc", import.meta.filename, client, url];
    const { microseconds, grown } = JSON.parse((await promisify(execFile)(process.execPath, command)).stdout);
    bare ??= microseconds as number;
    const ratio = (microseconds / bare).toFixed(2);
    console.log(
      `${client}: ${microseconds.toFixed(0)} µs a call, ${ratio} of bare, heap grew ${grown.toFixed(1)} MB`,
    );
  }
  await simulator.close();
}

const [client, url] = process.argv.slice(2);
if (url === undefined) await compare();
else console.log(JSON.stringify(await measure(await openCall(client as Client, url))));
