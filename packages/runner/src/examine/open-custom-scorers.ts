import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import type { Evidence } from "@drift/graders/grading";
import { sha256 } from "@drift/input/content-hash";
import { InputError } from "@drift/input/input-error";
import type { Json } from "@drift/input/json";
import { type CustomScorer, findCustomScorer } from "@drift/suite/custom-scorer";
import type { Item } from "@drift/suite/suite";
import pLimit from "p-limit";
import type { EvidenceSource } from "./examiner.ts";
import { type HostReply, NODE_HOST, PYTHON_HOST } from "./scorer-hosts.ts";
import { ScorerProcess } from "./scorer-process.ts";

const TIMEOUT_SECONDS = 60;
const MOST_PROCESSES = 4;

interface LoadedScorer {
  /** The processes that are not scoring now. */
  idle: ScorerProcess[];
  start(): Promise<{ host: ScorerProcess; file: string }>;
  source: { scorer: string; sha256: string };
}

/** `custom`: whatever the user's own function makes of the answer. Each module is loaded now, to see that it can be. */
export async function openCustomScorers(
  items: Item[],
  suitePath: string,
  timeoutSeconds = TIMEOUT_SECONDS,
): Promise<EvidenceSource> {
  const scorers = new Map<Json | undefined, LoadedScorer>();
  const close = async (): Promise<void> => {
    for (const { idle } of scorers.values()) for (const host of idle.splice(0)) host.end();
  };
  try {
    for (const written of new Set(items.map(({ options }) => options?.custom_scorer)))
      scorers.set(written, await loadScorer(written, suitePath, timeoutSeconds));
  } catch (error) {
    await close();
    throw error;
  }
  const inTurn = pLimit(Math.min(availableParallelism(), MOST_PROCESSES));
  return {
    gather: ({ options, expected, input }, answer) =>
      inTurn(async () => {
        const { idle, start, source } = scorers.get(options?.custom_scorer) as LoadedScorer;
        const host = idle.pop() ?? (await start()).host;
        const reply = await host.ask([answer, expected, input]);
        if (reply) idle.push(host);
        return { ...toEvidence(reply, timeoutSeconds), source };
      }),
    disclosures: [...scorers.values()].map(
      ({ source }) =>
        `Answers were scored by the suite's own ${source.scorer} (SHA-256 ${source.sha256.slice(0, 12)}).`,
    ),
    close,
  };
}

async function loadScorer(written: unknown, suitePath: string, seconds: number): Promise<LoadedScorer> {
  const scorer = findCustomScorer(written, suitePath);
  if (typeof scorer === "string") throw new InputError(scorer, { file: suitePath });
  const label = `${basename(scorer.target)}:${scorer.name}`;
  const start: LoadedScorer["start"] = async () => {
    const host = new ScorerProcess(hostCommand(scorer), seconds);
    const reply = await host.nextReply();
    if (reply?.file) return { host, file: reply.file };
    host.end();
    const silence = `it ended, or took over ${seconds} s${scorer.language === "python" ? ", or python3 is not on the PATH" : ""}`;
    throw new InputError(`the custom scorer ${label} does not load: ${reply?.fault ?? silence}`, {
      file: suitePath,
    });
  };
  const { host, file } = await start();
  return { idle: [host], start, source: { scorer: label, sha256: sha256(readFileSync(file)) } };
}

function hostCommand({ language, target, name, folder }: CustomScorer): [string, ...string[]] {
  return language === "python"
    ? ["python3", "-B", "-u", "-X", "utf8", "-c", PYTHON_HOST, target, name, folder]
    : [process.execPath, "--input-type=module", "--eval", NODE_HOST, target, name];
}

function toEvidence(reply: HostReply | null, seconds: number): Evidence {
  if (reply === null) return { score: null, detail: `The scorer ended, or took over ${seconds} s.` };
  if (reply.threw) return { score: null, detail: `The scorer threw ${reply.threw}.` };
  const score = typeof reply.score === "boolean" ? Number(reply.score) : reply.score;
  if (typeof score === "number" && score >= 0 && score <= 1) return { score };
  return { score: null, detail: "The scorer returned neither a number from 0 to 1 nor true or false." };
}
