import { accessSync, constants, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname, parse } from "node:path";
import { InputError } from "@drift/input/input-error";
import { stringify } from "yaml";
import type { Discovery } from "./discovery.ts";

/** Refuses, before any money is spent, a place where the suite could not be saved. */
export function prepareSuiteFile(file: string): void {
  if (!/^\.ya?ml$/i.test(extname(file))) {
    throw new InputError("the suite is written as YAML. End the name with .yaml.", { file });
  }
  mkdirSync(dirname(file), { recursive: true });
  accessSync(dirname(file), constants.W_OK);
  if (lstatSync(file, { throwIfNoEntry: false })) {
    throw new InputError("this file exists, and is never overwritten. Name another with --save.", { file });
  }
}

/** Writes the finds as a suite, and returns its path: a numbered one, if `file` was taken during the search. */
export function saveSuite(file: string, discovery: Discovery): string {
  const { name, ext } = parse(file);
  const text = suiteText(name, discovery);
  for (let number = 1; ; number++) {
    const path = number === 1 ? file : `${file.slice(0, -ext.length)}-${number}${ext}`;
    try {
      writeFileSync(path, text, { flag: "wx" });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

function suiteText(name: string, { finds, opposite, ...provenance }: Discovery): string {
  const { baseline, candidate, proposer, simulated } = provenance;
  const description = [
    ...(simulated ? ["Simulated: these cases came from a simulator."] : []),
    `Written by drift discover. These cases were selected for divergence between ${baseline.arm} and ${candidate.arm},`,
    "so they overstate how far the two differ on other prompts.",
    `The questions and answer keys are model-written, by ${proposer.model}, and no person has checked them.`,
  ].join(" ");
  const cases = finds.map((find) => ({ ...find.case, metadata: { confirming: find.confirming } }));
  return stringify({ name, description, metadata: provenance, cases }, { aliasDuplicateObjects: false });
}
