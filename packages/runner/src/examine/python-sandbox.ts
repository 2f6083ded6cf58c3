import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import type { Writable } from "node:stream";
import { promisify } from "node:util";
import { InputError } from "@drift/input/input-error";
import { systemCallFilter } from "./system-call-filter.ts";

export const SANDBOX_LIMITS = {
  /** Processor time, so that a busy machine fails no answer. */
  cpuSeconds: 5,
  /** For code that waits instead of working. */
  wallSeconds: 60,
  memoryMegabytes: 512,
  folderMegabytes: 16,
  outputBytes: 10_000_000,
};

export interface SandboxRun {
  /** `not_run` is the machine's fault, never the code's. */
  ending: "exited" | "time" | "output" | "not_run";
  output: string;
  /** What bubblewrap or Python said if they could not start. */
  errors: string;
}

export interface PythonSandbox {
  /** Such as `3.11`. */
  version: string;
  /** Runs a script that reads `input` from stdin and writes its result to the file `out`. Prints are dropped. */
  run(script: string, input: string): Promise<SandboxRun>;
}

const STARTED = "started\n";
const MEGABYTE = 2 ** 20;
/** bubblewrap's exit code when SIGXCPU has ended the script. */
const OUT_OF_PROCESSOR_TIME = 128 + 24;
const NOBODY = "65534";

const PRELUDE = `
import os, resource
resource.setrlimit(resource.RLIMIT_CPU, (${SANDBOX_LIMITS.cpuSeconds}, ${SANDBOX_LIMITS.cpuSeconds + 1}))
for limit, most in (("AS", ${SANDBOX_LIMITS.memoryMegabytes * MEGABYTE}), ("NOFILE", 64), ("CORE", 0)):
    resource.setrlimit(getattr(resource, "RLIMIT_" + limit), (most, most))
out = os.fdopen(os.dup(1), "w")
for stream in (1, 2):
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
out.write(${JSON.stringify(STARTED)})
out.flush()
`;

/** Finds Python, and proves that the sandbox starts. Generated code never runs without it. */
export async function openPythonSandbox(wallSeconds = SANDBOX_LIMITS.wallSeconds): Promise<PythonSandbox> {
  const filter = process.platform === "linux" ? systemCallFilter(process.arch) : null;
  if (filter === null) throw refusal("it needs Linux on x64 or arm64. Use a Linux machine or container.");
  const { executable, prefix, version } = await findPython();
  const command = [...confinement(executable, prefix), executable, "-S", "-B", "-X", "utf8", "-c"];
  const run = (script: string, input: string): Promise<SandboxRun> =>
    runConfined([...command, PRELUDE + script], input, filter, wallSeconds);
  const trial = await run("", "").catch(() => null);
  if (trial === null) throw refusal('bwrap was not found. Install it, as with "apt install bubblewrap".');
  if (trial.ending !== "exited") {
    throw refusal(`it does not start here (${trial.errors.trim()}). Let bwrap make user namespaces.`);
  }
  return { version, run };
}

function refusal(reason: string): InputError {
  return new InputError(`exec_tests runs generated code only in a bubblewrap sandbox, and ${reason}`);
}

async function findPython(): Promise<{ executable: string; prefix: string; version: string }> {
  const script = `import os, sys; print(os.path.realpath(sys._base_executable), os.path.realpath(sys.base_prefix), "%d.%d" % sys.version_info[:2], sep="\\n")`;
  const { stdout } = await promisify(execFile)("python3", ["-I", "-S", "-c", script]).catch(() => {
    throw new InputError("exec_tests needs Python 3.8 or later, as python3 on the PATH. Install it.");
  });
  const [executable = "", prefix = "", version = ""] = stdout.split("\n");
  return { executable, prefix, version };
}

/** Libraries only, not all of /usr: containers often keep the project, with its keys, in /usr/src. */
function confinement(executable: string, prefix: string): string[] {
  const libraries = ["", "/usr", prefix].flatMap((root) => [`${root}/lib`, `${root}/lib64`]);
  const visible = new Set([...libraries, "/etc/ld.so.cache", executable]);
  return [
    ["--unshare-all", "--unshare-user", "--uid", NOBODY, "--gid", NOBODY, "--cap-drop", "ALL"],
    ["--die-with-parent", "--new-session", "--hostname", "sandbox", "--seccomp", "3"],
    ["--clearenv", "--setenv", "PYTHONHASHSEED", "0", "--dev", "/dev", "--remount-ro", "/dev"],
    ["--size", String(SANDBOX_LIMITS.folderMegabytes * MEGABYTE), "--tmpfs", "/tmp", "--chdir", "/tmp"],
    ...[...visible].map((path) => ["--ro-bind-try", path, path]),
    ["--remount-ro", "/"],
  ].flat();
}

async function runConfined(
  args: string[],
  input: string,
  filter: Buffer,
  seconds: number,
): Promise<SandboxRun> {
  // Detached, so that Ctrl-C in the terminal does not end a test halfway.
  const child = spawn("bwrap", args, {
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    env: { PATH: process.env.PATH },
    detached: true,
  });
  let output = "";
  let errors = "";
  let stoppedFor: "time" | "output" | undefined;
  const stop = (limit: typeof stoppedFor): void => {
    stoppedFor ??= limit;
    child.kill("SIGKILL");
  };
  child.stdout.setEncoding("utf8").on("data", (text) => {
    if (output.length > SANDBOX_LIMITS.outputBytes) stop("output");
    else output += text;
  });
  child.stderr.setEncoding("utf8").on("data", (text) => {
    errors += text;
  });
  // A sandbox that ends without reading shows in its exit, so a broken pipe adds nothing.
  child.stdin.on("error", () => {}).end(input);
  (child.stdio[3] as Writable).on("error", () => {}).end(filter);
  const timer = setTimeout(stop, seconds * 1000, "time");
  const [code, signal] = await once(child, "close").finally(() => clearTimeout(timer));
  if (!output.startsWith(STARTED) || (signal && !stoppedFor))
    return { ending: "not_run", output: "", errors };
  const ending = stoppedFor ?? (code === OUT_OF_PROCESSOR_TIME ? "time" : "exited");
  return { ending, output: output.slice(STARTED.length), errors };
}
