import { availableParallelism } from "node:os";
import { type CodeTests, equalInPython, extractCode, readCodeTests } from "@drift/graders/code-tests";
import type { Evidence } from "@drift/graders/grading";
import type { Json, JsonObject } from "@drift/input/json";
import pLimit from "p-limit";
import type { EvidenceSource } from "./examiner.ts";
import { openPythonSandbox, SANDBOX_LIMITS, type SandboxRun } from "./python-sandbox.ts";

/** Reports what each call returned. The expected values stay outside, so the code can neither read nor fake them. */
const CALL_FUNCTION = `
import json, sys
job = json.load(sys.stdin)
def attempt(work):
    try:
        return json.dumps({"returned": work()}, allow_nan=False)
    except BaseException as error:
        return json.dumps({"raised": type(error).__name__})
scope = {"__name__": "answer"}
sys.modules["answer"] = sys.modules["__main__"]
loaded = attempt(lambda: exec(job["code"], scope) or callable(scope.get(job["function"])))
calls = [attempt(lambda: scope[job["function"]](*args)) for args in job["calls"]]
out.write("[" + ",".join([loaded] + calls) + "]")
out.flush()
os._exit(0)
`;

const LONGEST_DETAIL = 300;

/** `exec_tests`: the share of the item's tests that the answer's function passes. */
export async function openCodeTests(wallSeconds?: number): Promise<EvidenceSource> {
  const sandbox = await openPythonSandbox(wallSeconds);
  const inTurn = pLimit(availableParallelism());
  const { cpuSeconds, memoryMegabytes } = SANDBOX_LIMITS;
  return {
    async gather({ expected }, answer) {
      const key = readCodeTests(expected);
      if (typeof key === "string") return { score: null, detail: key };
      const job = {
        code: extractCode(answer, key.function),
        function: key.function,
        calls: key.tests.map(({ args }) => args),
      };
      const run = await inTurn(() => sandbox.run(CALL_FUNCTION, JSON.stringify(job)));
      return { ...scoreRun(key, run), source: { python: sandbox.version } };
    },
    disclosures: [
      `Code was tested with Python ${sandbox.version} in a sandbox: no network, ${cpuSeconds} s of processor time, ${memoryMegabytes} MB.`,
    ],
  };
}

function scoreRun({ function: name, tests }: CodeTests, { ending, output }: SandboxRun): Evidence {
  if (ending === "not_run") return { score: null, detail: "The sandbox did not run the code." };
  if (ending !== "exited") return { score: 0, detail: `The code passed the limit on ${ending}.` };
  const [loaded, ...calls] = readAttempts(output);
  if (!loaded) return { score: 0, detail: "The code ended Python before the tests were done." };
  if (loaded.raised) return { score: 0, detail: `Loading the code ${describe(loaded)}.` };
  if (!loaded.returned) return { score: 0, detail: `The code defines no function ${name}.` };
  const held = tests.map(({ expected }, at) => equalInPython(calls[at]?.returned, expected));
  const failed = held.indexOf(false);
  return {
    score: held.filter(Boolean).length / held.length,
    ...(failed >= 0 && { detail: `Test ${failed + 1} ${describe(calls[failed] ?? {})}.` }),
  };
}

function readAttempts(output: string): (JsonObject | null)[] {
  try {
    const attempts: Json = JSON.parse(output);
    return Array.isArray(attempts) ? (attempts as JsonObject[]) : [];
  } catch {
    return [];
  }
}

function describe({ raised, returned }: JsonObject): string {
  return (raised ? `raised ${raised}` : `returned ${JSON.stringify(returned)}`).slice(0, LONGEST_DETAIL);
}
