import { NO_PROMPTFOO, PROMPTFOO_INSTALL, timePromptfoo } from "../peers/promptfoo.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { show, showCost, showTarget } from "../show-figure.ts";
import { timeDrift } from "../time-drift.ts";
import { medians, timeProcess } from "../time-process.ts";

const ROUNDS = 5;

const folder = scratchFolder();
const { drift, node } = await medians(ROUNDS, {
  drift: () => timeDrift(folder, "--help"),
  node: () => timeProcess([process.execPath, "--input-type=module", "--eval", ""]),
});
showCost("drift", drift);
showCost("an empty Node program", node);
if (PROMPTFOO_INSTALL) {
  const { peer } = await medians(ROUNDS, { peer: () => timePromptfoo(folder, "--help") });
  showCost("promptfoo", peer);
  showTarget("CPU, of promptfoo's", drift.seconds / peer.seconds, 1 / 5);
} else show("promptfoo", NO_PROMPTFOO);
