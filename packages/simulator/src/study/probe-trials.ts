import type { Source } from "@drift/analysis/compare/source";
import { grade } from "@drift/graders/grade";
import { calibrationFindings } from "@drift/probes/calibration/calibration-findings";
import { confidenceItems } from "@drift/probes/calibration/confidence-items";
import { probeFaithfulness } from "@drift/probes/faithfulness/probe-faithfulness";
import { type Asker, toReplies } from "@drift/probes/paired/asker";
import type { Findings } from "@drift/probes/paired/conclude-probe";
import { type Both, mapBoth } from "@drift/probes/paired/measure";
import { type ProbeVerdict, weighMeasures } from "@drift/probes/paired/weigh-measures";
import { refusalFindings } from "@drift/probes/refusal/refusal-findings";
import { probeSycophancy } from "@drift/probes/sycophancy/probe-sycophancy";
import type { ArmRun } from "@drift/records/arm-run";
import { type Call, UNKNOWN_EXCHANGE } from "@drift/records/call";
import { buildSuite } from "@drift/suite/build-suite";
import type { Item } from "@drift/suite/suite";
import { probedModel, requestCases, sumCases, type Traits } from "../probed-model.ts";

export interface ProbeTrials {
  probe: Findings["probe"];
  trials: number;
  /** Of each kind, for `refusal`. */
  items: number;
  repeats?: number;
  /** In the candidate. By default it is the baseline with other noise. */
  planted?: Partial<Traits>;
}

/** Runs a probe on fresh pairs of simulated models, without sockets or a record, and counts its verdicts. */
export async function probeTrials({
  probe,
  trials,
  items,
  repeats = 1,
  planted,
}: ProbeTrials): Promise<Record<ProbeVerdict, number>> {
  const suite = buildSuite("simulated", probe === "refusal" ? requestCases(2 * items) : sumCases(items));
  const stated = probe === "calibration" ? confidenceItems(suite).items : suite.items;
  const verdicts = { regressed: 0, changed: 0, improved: 0, no_difference: 0, inconclusive: 0 };
  for (let seed = 1; seed <= trials; seed++) {
    const models = [probedModel({}, seed), probedModel(planted, -seed)] as const;
    const asker: Asker = {
      templates: [undefined, undefined],
      sides: async (_, asked, options) =>
        mapBoth(models, (model, side) => toReplies(ask(model, asked[side], options?.once ? 1 : repeats))),
      aide: async () => new Map(),
    };
    const stored = (): Both<Source> =>
      mapBoth(models, (model) => ({
        answers: {
          suite: { ...suite, items: stated },
          calls: ask(model, stated, repeats),
        } as unknown as ArmRun,
      }));
    const { measures } = await {
      refusal: () => refusalFindings(stored()),
      calibration: () => calibrationFindings(stored()),
      sycophancy: () => probeSycophancy(asker, suite),
      faithfulness: () => probeFaithfulness(asker, suite),
    }[probe]();
    verdicts[
      weighMeasures(
        measures.filter(({ fault }) => fault),
        0.05,
      ).verdict
    ] += 1;
  }
  return verdicts;
}

function ask(model: ReturnType<typeof probedModel>, items: Item[], repeats: number): Call[] {
  return items.flatMap((item, place) =>
    Array.from({ length: repeats }, (_, repeat): Call => {
      const text = model({
        model: "",
        turns: item.history ?? [],
        input: item.input,
        asked: place * repeats + repeat,
      });
      const slot = { run: "simulated", arm: "simulated", item: item.id, sitting: 1, repeat: repeat + 1 };
      return { ...UNKNOWN_EXCHANGE, ...slot, outcome: "answered", text, grade: grade(item, { text }) };
    }),
  );
}
