import { checkKeys, numbersIn } from "../fixtures/check-keys.ts";
import { ARITHMETIC } from "./arithmetic.ts";

const bigNumbersIn = (text) => numbersIn(text).map(BigInt);

checkKeys(ARITHMETIC, {
  product(text) {
    const [a, b] = bigNumbersIn(text);
    return Number([...String(b)].reduce((total, digit) => 10n * total + a * BigInt(digit), 0n));
  },
  "modular-power"(text) {
    const [base, exponent, modulus] = bigNumbersIn(text);
    return Number(base ** exponent % modulus);
  },
  "base-change"(text) {
    const [numeral, from, to] = numbersIn(text);
    let value = [...String(numeral)].reduce((total, digit) => total * from + Number(digit), 0);
    let digits = "";
    for (; value > 0; value = Math.floor(value / to)) digits = (value % to) + digits;
    return Number(digits);
  },
  remainders(text) {
    const numbers = numbersIn(text);
    const moduli = numbers.splice(0, numbers.length / 2);
    let n = numbers[0] || moduli[0];
    while (!moduli.every((modulus, i) => n % modulus === numbers[i])) n += moduli[0];
    return n;
  },
  recurrence(text) {
    let [a, b, p, q, modulus, last] = bigNumbersIn(text);
    for (let term = 2n; term < last; term++) [a, b] = [b, p * b + q * a];
    return Number(b % modulus);
  },
});
