import type { Licence } from "@drift/analysis/judges/licence";
import { LICENCE_TERMS } from "@drift/analysis/judges/weigh-judge";
import { errorRates } from "@drift/analysis/labels/error-rates";
import type { Entry } from "@drift/records/entry-kind";
import { type Block, heading, right, sentence, table } from "./block.ts";
import { count, dollars, rate } from "./format-number.ts";
import { day } from "./format-time.ts";
import { basisBlocks, errorText, kappaText } from "./label-figures.ts";
import { provenanceSentence } from "./sentences/provenance-sentence.ts";

/** A judge's examinations, oldest first. The last one stands. */
export type JudgeHistory = [...Entry<Licence>[], Entry<Licence>];

/** The judge examined last comes first. */
export function judgeHistories(licences: readonly Entry<Licence>[]): JudgeHistory[] {
  const judges = new Map<string, JudgeHistory>();
  for (const licence of licences) {
    const key = licence.model + licence.rubric_hash;
    const earlier = judges.get(key) ?? [];
    judges.delete(key);
    judges.set(key, [...earlier, licence]);
  }
  return [...judges.values()].reverse();
}

export function standing(history: JudgeHistory): Entry<Licence> {
  return history.at(-1) as Entry<Licence>;
}

export function licenceTitle({ model, suite }: Licence): string {
  return `Judge ${model} on ${suite}`;
}

export function licenceSentence({ licensed, reasons, kappa, rubric_hash, at }: Entry<Licence>): string {
  const verdict = `${licensed ? "Licensed" : "Not licensed"} on ${day(at)} for rubric ${rubric_hash}`;
  return [`${verdict}${kappa ? `, at kappa ${kappaText(kappa)}` : ""}.`, ...reasons].join(" ");
}

export function licenceReport(history: JudgeHistory): Block[] {
  const licence = standing(history);
  return [
    heading(licenceTitle(licence), 1),
    sentence(provenanceSentence(licence)),
    sentence(licenceSentence(licence)),
    ...licenceFigures(history),
  ];
}

export function licenceFigures(history: JudgeHistory): Block[] {
  const licence = standing(history);
  const { missed, invented } = errorRates(licence.confusion);
  const earlier = history.slice(0, -1).reverse();
  return [
    table(
      ["Measure", right("Result")],
      [
        ["Labelled answers", count(missed.of + invented.of + licence.no_verdict)],
        ["Kappa against the labels", kappaText(licence.kappa)],
        ["Good answers that it failed", errorText(missed)],
        ["Bad answers that it passed", errorText(invented)],
        ["Answers with no verdict", count(licence.no_verdict)],
        [`Disagreed with itself in ${LICENCE_TERMS.repeats} repeats`, rate(licence.self_disagreement)],
        ["Cost", dollars(licence.cost_usd)],
      ],
    ),
    ...basisBlocks(licence, "drift label"),
    ...(earlier.length > 0 ? [heading("Earlier examinations")] : []),
    table(
      ["Day", "Result", right("Kappa")],
      earlier.map(({ at, licensed, kappa }) => [
        day(at),
        licensed ? "licensed" : "not licensed",
        kappaText(kappa),
      ]),
    ),
    sentence(
      `Kappa is agreement beyond chance, and a licence needs ${LICENCE_TERMS.kappa}. Brackets hold 95% intervals.`,
      `The judge's replies are in run ${licence.run}.`,
    ),
  ];
}
