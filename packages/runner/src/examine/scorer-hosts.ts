/*
 * The programs that hold a user's scorer in a process of its own, where a loop or an exit cannot take paid answers
 * with it. Each takes the module and the export's name as arguments, reads `[answer, expected, question]` a line
 * from stdin, and writes a `HostReply` a line to descriptor 3: the first once the module has loaded.
 * They ignore Ctrl-C, so that answers in flight are still scored, and end when stdin does.
 */

export interface HostReply {
  score?: unknown;
  /** The kind of error and its line. It is recorded, and so leaves out the message, which may hold a secret. */
  threw?: string;
  /** Why the module did not load. */
  fault?: string;
  /** The module's file, once it has loaded. */
  file?: string;
}

export const NODE_HOST = String.raw`
import { writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
process.on("SIGINT", () => {});
const [file, name] = process.argv.splice(1);
const url = pathToFileURL(file).href;
const reply = (fields) => writeSync(3, JSON.stringify(fields) + "\n");
let scorer;
try {
  const module = await import(url);
  scorer = module[name] ?? module.default?.[name];
  reply(typeof scorer === "function" ? { file } : { fault: "it exports no function named " + name });
} catch (error) {
  reply({ fault: String(error) });
}
for await (const request of createInterface({ input: process.stdin })) {
  try {
    reply({ score: await scorer(...JSON.parse(request)) });
  } catch (error) {
    const line = parseInt(String(error?.stack).split(url + ":")[1]);
    reply({ threw: (error?.name ?? "an error") + (line ? " on line " + line : "") });
  }
}
process.exit();
`;

/** It takes the forms that Rift does: a function, sync or async, or a class or object with `score` or `ascore`. */
export const PYTHON_HOST = String.raw`
import importlib, inspect, json, os, signal, sys, traceback
signal.signal(signal.SIGINT, signal.SIG_IGN)
target, name, folder = sys.argv[1:]
replies = os.fdopen(3, "w", buffering=1)
def reply(**fields):
    replies.write(json.dumps(fields, allow_nan=False) + "\n")
try:
    sys.path.insert(0, folder)
    if target.endswith(".py"):
        import importlib.util
        sys.path.insert(0, os.path.dirname(target))
        spec = importlib.util.spec_from_file_location("custom_scorer", target)
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    else:
        module = importlib.import_module(target)
    scorer = getattr(module, name)
    scorer = scorer() if inspect.isclass(scorer) else scorer
    scorer = getattr(scorer, "ascore", None) or getattr(scorer, "score", scorer)
    takes = inspect.signature(scorer).parameters
    wants_context = "context" in takes or any(p.kind is p.VAR_KEYWORD for p in takes.values())
except Exception as error:
    reply(fault="%s: %s" % (type(error).__name__, error))
    sys.exit()
reply(file=module.__file__)
loop = None
for request in sys.stdin:
    answer, expected, question = json.loads(request)
    try:
        score = scorer(answer, expected, **({"context": question} if wants_context else {}))
        if inspect.isawaitable(score):
            loop = loop or importlib.import_module("asyncio").new_event_loop()
            score = loop.run_until_complete(score)
        reply(score=None if score is None else float(score))
    except Exception as error:
        lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == module.__file__]
        reply(threw=type(error).__name__ + (" on line %d" % lines[-1] if lines else ""))
`;
