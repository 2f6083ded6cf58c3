import { countConfusion } from "@drift/stats/cohens-kappa";
import { kappaInterval } from "@drift/stats/kappa-interval";
import { correctRate } from "@drift/stats/rogan-gladen";
import { wilsonInterval } from "@drift/stats/wilson-interval";
import type { Licence } from "./licence.ts";

export const LICENCE_TERMS = {
  kappa: 0.6,
  repeats: 5,
  /** Of passes and of fails alike. With fewer, one of the two error rates is all but unknown. */
  leastLabels: 10,
  /** A judge could otherwise earn its kappa on the easy answers alone. */
  mostWithoutVerdict: 0.1,
};

export interface JudgedLabel {
  label: boolean;
  /** In the order asked. Null where a reply held no verdict. */
  verdicts: (boolean | null)[];
}

type Weighing = Pick<
  Licence,
  "licensed" | "reasons" | "confusion" | "kappa" | "no_verdict" | "self_disagreement"
>;

/** Only the first verdict meets the label, since a trial asks once: a majority of five would flatter the judge. */
export function weighJudge(answers: readonly JudgedLabel[]): Weighing {
  const pairs = answers.flatMap(({ label, verdicts: [first = null] }) =>
    first === null ? [] : [[label, first] as const],
  );
  const confusion = countConfusion(pairs);
  const kappa = kappaInterval(confusion);
  const no_verdict = answers.length - pairs.length;
  const repeated = answers
    .map(({ verdicts }) => verdicts.filter((each) => each !== null))
    .filter(({ length }) => length > 1);
  const wavering = repeated.filter((verdicts) => new Set(verdicts).size > 1);
  const agrees = kappa !== null && kappa.value >= LICENCE_TERMS.kappa;
  const reasons = [
    !agrees && `Its kappa does not reach ${LICENCE_TERMS.kappa}.`,
    agrees &&
      correctRate({ value: 0.5, low: 0.5, high: 0.5 }, confusion) === null &&
      "The labels are too few to show that it does better than chance.",
    no_verdict > LICENCE_TERMS.mostWithoutVerdict * answers.length &&
      `It gave no readable verdict on ${no_verdict} of ${answers.length} answers.`,
  ].filter((reason) => reason !== false);
  const self_disagreement = wilsonInterval(wavering.length, repeated.length);
  return { licensed: reasons.length === 0, reasons, confusion, kappa, no_verdict, self_disagreement };
}
