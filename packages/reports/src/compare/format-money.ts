import { dollars, UNKNOWN } from "../format-number.ts";

/** With three digits however small, since one answer costs a fraction of a cent. @example money(0.0000213) // "US$0.0000213" */
export function money(amount: number | null): string {
  if (amount === null) return UNKNOWN;
  if (amount === 0 || amount >= 1) return dollars(amount);
  return `US$${amount.toFixed(Math.min(12, 2 - Math.floor(Math.log10(amount))))}`;
}

/** A smaller amount is the rounding of two equal sums. */
const LEAST_AMOUNT = 1e-12;

export function signedMoney(amount: number): string {
  if (Math.abs(amount) < LEAST_AMOUNT) return money(0);
  return (amount < 0 ? "−" : "+") + money(Math.abs(amount));
}
