import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { resolve } from "node:path";
import { timeProcess } from "../time-process.ts";

/** The folder in which `npm install promptfoo` was run. */
export const PROMPTFOO_INSTALL = process.env.PROMPTFOO_INSTALL;
export const NO_PROMPTFOO = "not measured: set PROMPTFOO_INSTALL";

/** On the same Node as drift. It keeps its results in `.promptfoo`, in `cwd`. */
export async function timePromptfoo(cwd: string, line: string) {
  // Even with telemetry off it posts one event to its makers. This proxy hangs up, so nothing leaves the machine.
  const proxy = createServer((socket) => socket.destroy());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const env = {
    HTTPS_PROXY: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    PROMPTFOO_DISABLE_TELEMETRY: "1",
    PROMPTFOO_DISABLE_UPDATE: "1",
    PROMPTFOO_DISABLE_SHARING: "1",
    PROMPTFOO_DISABLE_REMOTE_GENERATION: "1",
    PROMPTFOO_CONFIG_DIR: resolve(cwd, ".promptfoo"),
    // By default a wrong answer makes it exit with 100.
    PROMPTFOO_FAILED_TEST_EXIT_CODE: "0",
  };
  const cli = resolve(PROMPTFOO_INSTALL ?? "", "node_modules/.bin/promptfoo");
  return timeProcess([process.execPath, cli, ...line.split(" ")], { cwd, env }).finally(() => proxy.close());
}
