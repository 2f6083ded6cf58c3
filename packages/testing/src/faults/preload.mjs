// Loaded before the command in a fault run. It sets the clock, and kills the process at a chosen write.
// It is plain JavaScript because compiling it would double the cost of each start.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

/** @type {import("./attempt.ts").ChildFaults} */
const { clock, traps = [] } = JSON.parse(process.env.FAULTS);
const { appendFileSync } = fs;
let writes = 0;
const matches = traps.map(() => 0);
/** The descriptor on which the parent hears that work has begun, and which trap was sprung. */
const PARENT = 3;

const started = performance.now();
const now = () =>
  Math.round(clock.findLast(({ afterWrites }) => afterWrites <= writes).time + performance.now() - started);
globalThis.Date = new Proxy(Date, {
  construct: (target, values) => new target(...(values.length > 0 ? values : [now()])),
  get: (target, name) => (name === "now" ? now : target[name]),
});

// Taking the writer's lock starts with its folder.
const { mkdirSync } = fs;
fs.mkdirSync = (...values) => {
  fs.writeSync(PARENT, "\n");
  return mkdirSync(...values);
};

for (const name of ["appendFileSync", "writeFileSync", "renameSync", "rmSync"]) {
  const write = fs[name];
  fs[name] = (...values) => {
    const [file, text] = values;
    const line = name === "appendFileSync";
    // Node's appendFileSync comes through writeFileSync, with a descriptor.
    if (!line && typeof file === "number") return write(...values);
    const what = line ? /"type":"(\w+)"/.exec(text)?.[1] : "seal";
    const trap = traps.find(({ at, count }, place) => at.includes(what) && ++matches[place] === count);
    writes += 1;
    if (!trap) return write(...values);
    fs.writeSync(PARENT, trap.name);
    if (trap.when === "after") write(...values);
    if (trap.when === "during" && line) appendFileSync(file, text.slice(0, text.length / 2));
    if (trap.when === "during" && name === "writeFileSync") write(file, "");
    process.kill(process.pid, "SIGKILL");
  };
}
syncBuiltinESMExports();
