import { text } from "node:stream/consumers";
import { parseEnv } from "node:util";
import { InputError } from "@drift/input/input-error";
import { USUAL_VARIABLES } from "@drift/providers/find-key";
import { readStoredKeys, requireVariableName, storeKeys } from "@drift/providers/stored-keys";

type Changes = Record<string, string | null>;

const VENDORS = new Map(
  Object.entries(USUAL_VARIABLES).flatMap(([vendor, [usual]]) => (usual ? [[vendor, usual]] : [])),
);

export async function run(
  name: string | undefined,
  options: { list?: boolean; remove?: boolean },
): Promise<undefined> {
  const variable = name && (VENDORS.get(name.toLowerCase()) ?? requireVariableName(name));
  if (!options.list) {
    const changes = options.remove
      ? removal(variable)
      : await (process.stdin.isTTY ? ask : readPiped)(variable);
    if (Object.keys(changes).length > 0)
      console.error(`The keys are in ${storeKeys(process.env, changes)}, which only you can read.`);
  }
  const stored = readStoredKeys(process.env);
  const set = Object.values(USUAL_VARIABLES)
    .flat()
    .filter((each) => process.env[each]);
  const variables = [...new Set([...VENDORS.values(), ...set, ...Object.keys(stored)])];
  const width = Math.max(...variables.map((each) => each.length));
  for (const each of variables) console.log(`${each.padEnd(width)}  ${describe(each, stored)}`);
}

function describe(variable: string, stored: Record<string, string | undefined>): string {
  if (!process.env[variable]?.trim()) return stored[variable] ? "stored" : "not set";
  return stored[variable] ? "stored, but the environment's is used" : "set in the environment";
}

function removal(variable: string | undefined): Changes {
  if (variable && variable in readStoredKeys(process.env)) return { [variable]: null };
  throw new InputError('Name a stored key to remove. "drift setup --list" shows them.');
}

async function ask(variable: string | undefined): Promise<Changes> {
  const { password, isCancel } = await import("@clack/prompts");
  const stored = readStoredKeys(process.env);
  const changes: Changes = {};
  for (const each of variable ? [variable] : VENDORS.values()) {
    const message = `${each} (${describe(each, stored)}). Paste a key, or press Enter to go on.`;
    const key = await password({ message, output: process.stderr });
    if (isCancel(key)) throw new InputError("Nothing was stored.");
    if (key?.trim()) changes[each] = key.trim();
  }
  return changes;
}

/** One key if a name was given, or else the lines of a .env file. */
async function readPiped(variable: string | undefined): Promise<Changes> {
  const piped = (await text(process.stdin)).trim();
  if (variable)
    return { [variable]: piped.startsWith(`${variable}=`) ? (parseEnv(piped)[variable] ?? "") : piped };
  // Such a file often holds other secrets too, which are none of drift's business.
  const usual: string[] = Object.values(USUAL_VARIABLES).flat();
  const found = Object.entries(parseEnv(piped)).filter(([each, key]) => key && usual.includes(each));
  if (found.length > 0) return Object.fromEntries(found) as Changes;
  throw new InputError(
    'There is no terminal to ask on, and no vendor\'s key came in on stdin. Use "drift setup openai < key.txt", or pipe in lines such as OPENAI_API_KEY=….',
  );
}
