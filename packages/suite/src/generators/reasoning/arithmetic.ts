import { numberKind } from "../ask.ts";
import { at, spelledOut, times } from "../lists.ts";

const product = numberKind("product", (dice, hard) => {
  const a = hard ? dice.int(2_000_003, 9_999_999) : dice.int(203, 999);
  const b = hard ? dice.int(200_003, 999_999) : dice.int(103, 999);
  return {
    wordings: [
      `What is ${a} multiplied by ${b}? Give the exact value.`,
      `A factory fills ${a} jars with ${b} beads each. Exactly how many beads does it use?`,
    ],
    answer: a * b,
  };
});

const modularPower = numberKind("modular-power", (dice, hard) => {
  const modulus = dice.pick(hard ? [1319, 1487, 2063, 2459, 2903, 3467, 4079] : [23, 29, 31, 37, 41, 43, 47]);
  const base = dice.int(2, modulus - 2);
  const exponent = hard ? dice.int(300, 650) : dice.int(9, 400);
  return {
    wordings: [
      `What is the remainder when ${base} to the power ${exponent} is divided by ${modulus}?`,
      `Find the least non-negative value of ${base}^${exponent} mod ${modulus}.`,
    ],
    answer: times(exponent, () => base).reduce((power, factor) => (power * factor) % modulus, 1),
  };
});

const baseChange = numberKind("base-change", (dice, hard) => {
  const value = hard ? dice.int(20_000_000, 90_000_000) : dice.int(100, 3000);
  const bases = dice.sample([5, 6, 7, 8, 9], 2);
  const [from, to] = [at(bases, 0), at(bases, 1)];
  const digits = value.toString(from);
  return {
    wordings: [
      `The numeral ${digits} is written in base ${from}. Write the same number in base ${to}, as digits with no subscript.`,
      `Convert ${digits} from base ${from} to base ${to}. Give the digits alone, without marking the base.`,
    ],
    answer: Number(value.toString(to)),
  };
});

const remainders = numberKind("remainders", (dice, hard) => {
  // Pairwise coprime, so one number below their product fits.
  const moduli = hard ? dice.sample([17, 19, 23, 29, 31, 37, 41], 4) : dice.sample([5, 7, 8, 9, 11, 13], 3);
  const answer = dice.int(50, moduli.reduce((a, b) => a * b) - 1);
  const left = spelledOut(moduli.map((modulus) => answer % modulus));
  return {
    wordings: [
      `What is the smallest positive whole number that, when divided by ${spelledOut(moduli)}, leaves the remainders ${left} respectively?`,
      `A bag holds some marbles. Counting them out in groups of ${spelledOut(moduli)} leaves ${left} over, in that order. What is the fewest marbles that the bag can hold?`,
    ],
    answer,
  };
});

const recurrence = numberKind("recurrence", (dice, hard) => {
  const modulus = hard ? dice.int(503, 997) : dice.int(31, 97);
  const weight = () => (hard ? dice.int(23, 89) : dice.int(2, 9));
  const [p, q] = [weight(), weight()];
  const terms = times(2, () => dice.int(2, 30));
  const last = hard ? dice.int(19, 23) : dice.int(6, 8);
  while (terms.length < last) terms.push((p * at(terms, -1) + q * at(terms, -2)) % modulus);
  return {
    wordings: [
      `A sequence begins ${terms[0]}, ${terms[1]}. Each later term is ${p} times the previous term plus ${q} times the term before that, reduced modulo ${modulus}. What is term number ${last}, counting the first term as number one?`,
      `The first two entries of a list are ${terms[0]} and ${terms[1]}. To extend it, multiply its last entry by ${p} and its second-to-last by ${q}, add the results, and append the remainder of that sum on division by ${modulus}. When the list has ${last} entries, what is its last?`,
    ],
    answer: at(terms, -1),
  };
});

export const ARITHMETIC = [product, modularPower, baseChange, remainders, recurrence];
