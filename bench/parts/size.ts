import { join } from "node:path";
import { folderBytes } from "../folder-bytes.ts";
import { NO_PROMPTFOO, PROMPTFOO_INSTALL } from "../peers/promptfoo.ts";
import { show, showTarget } from "../show-figure.ts";

function measure(name: string, install: string | undefined, otherwise: string): number | null {
  const bytes = install ? folderBytes(join(install, "node_modules")) : null;
  show(name, bytes === null ? otherwise : `${(bytes / 1e6).toFixed(0).padStart(6)} MB`);
  return bytes;
}

const drift = measure("drift", process.env.DRIFT_INSTALL, "not measured: set DRIFT_INSTALL");
const peer = measure("promptfoo", PROMPTFOO_INSTALL, NO_PROMPTFOO);
if (drift && peer) showTarget("size, of promptfoo's", drift / peer, 1 / 2);
