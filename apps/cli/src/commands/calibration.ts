import { existsSync } from "node:fs";
import { type ArmNames, chooseSources } from "@drift/analysis/compare/choose-sources";
import type { Source } from "@drift/analysis/compare/source";
import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";
import { calibrationFindings } from "@drift/probes/calibration/calibration-findings";
import { confidenceItems } from "@drift/probes/calibration/confidence-items";
import { concludeProbe } from "@drift/probes/paired/conclude-probe";
import { readProjectIfAny } from "@drift/project/load-project";
import { openRecords } from "@drift/records/open-records";
import type { ExitCode } from "../exit-code.ts";
import { printProbe } from "../print-probe.ts";
import type { LiveOptions } from "../probe-live.ts";

type Options = LiveOptions & ArmNames;

export async function run(
  first: string | undefined,
  second: string | undefined,
  options: Options,
): Promise<ExitCode> {
  const stored = first !== undefined && options.suite === undefined && storedSides(first, second, options);
  if (stored)
    return printProbe(options, concludeProbe(calibrationFindings(stored), { rounds: [stored] }, options));
  if ((options.arm ?? options.baselineArm ?? options.candidateArm) !== undefined)
    throw new InputError(
      "--arm, --baseline-arm and --candidate-arm are for stored runs, which take no --suite.",
    );

  const { probeLive } = await import("../probe-live.ts");
  return probeLive("calibration", [first, second], options, async (asker, suite) => {
    const { items, disclosures } = confidenceItems(suite);
    await asker.sides("calibration", [items, items]);
    const findings = calibrationFindings(asker.rounds[0] as [Source, Source]);
    return { ...findings, disclosures: [...findings.disclosures, ...disclosures] };
  });
}

/** Null if the names are those of models, to be asked the project's suite. */
function storedSides(first: string, second: string | undefined, names: ArmNames): [Source, Source] | null {
  const records = openRecords(process.cwd());
  try {
    if (records.run(first) !== null || existsSync(first)) return chooseSources(records, first, second, names);
    if (readProjectIfAny(process.cwd()) !== null) return null;
    throw new InputError(
      `There is no run or file ${quote(first)}. If it is a model, choose what to ask it with --suite.`,
    );
  } finally {
    records.close();
  }
}
