import { mapMatches } from "./all-matches.ts";
import { normalText } from "./normal-text.ts";

export interface FoundNumber {
  /** In plain decimals, so that equal numbers are equal text however many digits they have. */
  value: string;
  /** The other way to read "25%" (0.25) or "3 million" (3), as the question may have named the unit. */
  alternative?: string;
  start: number;
  end: number;
}

const SCALES: Record<string, number> = { k: 1e3, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 };

/** Thousands come in threes, so one or two digits after the last comma are decimals. */
const DECIMAL_COMMA = /,(?=\d{1,2}$)/;

const NUMBER = new RegExp(
  [
    // A dash after a number or a word is a range, a subtraction or a hyphen. Digits after a letter are a name.
    String.raw`(?<sign>(?<![\w)\]%-])-[$€£¥₹]?|\b(?:minus|negative) (?<!\d minus ))?(?<![A-Za-z\d^](?<!USD|EUR|GBP)|[A-Za-z]_|\d\.|\^-)`,
    String.raw`(?:(?<whole>\d{1,9}) (?=\d{1,3}/\d))?`,
    String.raw`(?<digits>(?<!\d,)\d+,\d{1,2}(?!,?\d|\))|(?:\d{1,3}(?:,\d\d){0,9}(?:,\d{3}){1,30}(?!\d)|\d{1,3}(?: \d{3}){1,30}(?![\d/])|\d+)(?:\.\d+)?|(?<![\w.])\.\d+)`,
    String.raw`(?:/(?<over>\d{1,30}(?:\.\d{1,30})?)|(?:[eE]| ?[x×*·] ?10\^)(?<exponent>[-+]?\d{1,3})|\^(?<power>-?\d{1,3}))?`,
    String.raw`(?<unit> ?%| percent\b|k\b| (?:thousand|million|billion|trillion)\b)?`,
  ].join(""),
  "g",
);

/** Rewrites LaTeX and typographic forms of numbers in plain characters. */
export function plainMath(text: string): string {
  if (!/[^ -[\]-z\n]/.test(text)) return text;
  // NFKC would make 10² into 102, and 2½ into 21/2.
  const spaced = text.replace(/[⁻⁰¹²³⁴-⁹]+/g, "^$&").replace(/ ?([¼-¾⅐-⅞])/g, " $1");
  return normalText(spaced, "NFKC")
    .replace(/[−‐‑]|(?<![\w ])–|(?<= )–(?=\$?\d)/g, "-")
    .replaceAll("⁄", "/")
    .replace(/\{,\}|,\\!|(?<=\d)\\,(?=\d)/g, ",")
    .replace(/(\d?)\\[dt]?frac(?:\{(-?[\d.,]{1,30})\}|(\d))(?:\{([\d.,]{1,30})\}|(\d))/g, plainFraction)
    .replace(/\^\{([-+]?\d{1,3})\}/g, "^$1")
    .replace(/\\(?:times|cdot)\b/g, "×")
    .replace(/\\(?:text|textbf|mathbf|mathrm)\{([^{}]{0,100})\}/g, "$1")
    .replace(/\\([$%])/g, "$1")
    .replace(/\\[()]/g, "");
}

function plainFraction(
  _all: string,
  whole: string,
  top?: string,
  topDigit?: string,
  bottom?: string,
  bottomDigit?: string,
): string {
  return `${whole ? `${whole} ` : ""}${top ?? topDigit}/${(bottom ?? bottomDigit)?.replaceAll(",", "")}`;
}

/** The numbers written with digits in text that `plainMath` has been through. */
export function findNumbers(text: string): FoundNumber[] {
  return mapMatches(NUMBER, text, toNumber);
}

function toNumber(match: RegExpExecArray): FoundNumber {
  const { sign, whole, digits = "", over, exponent, power, unit } = match.groups ?? {};
  let size = trimZeros(digits.replace(DECIMAL_COMMA, ".").replace(/[, ]/g, ""));
  if (over) size = decimal(Number(whole ?? 0) + Number(size) / Number(over));
  if (exponent) size = decimal(Number(`${size}e${exponent}`));
  if (power) size = decimal(Number(size) ** Number(power));
  const signed = (text: string) => (sign && text !== "0" ? `-${text}` : text);
  const found = { value: signed(size), start: match.index, end: match.index + match[0].length };
  if (!unit) return found;
  const scale = SCALES[unit.trim()];
  if (!scale) return { ...found, alternative: signed(decimal(Number(size) / 100)) };
  return { ...found, value: signed(decimal(Number(size) * scale)), alternative: found.value };
}

function trimZeros(digits: string): string {
  const [whole = "", fraction = ""] = digits.split(".");
  let end = fraction.length;
  while (fraction[end - 1] === "0") end--;
  return (whole.replace(/^0+/, "") || "0") + (end > 0 ? `.${fraction.slice(0, end)}` : "");
}

/** Fifteen digits are all that a double is sure of, so 1.1 million is 1100000 and not a hair more. */
function decimal(value: number): string {
  if (Number.isSafeInteger(value) || !Number.isFinite(value)) return String(value);
  const [mantissa = "", exponent] = value.toExponential(14).split("e");
  const digits = mantissa.replace(".", "");
  const point = Number(exponent) + 1;
  if (point <= 0) return trimZeros(`0.${"0".repeat(-point)}${digits}`);
  return trimZeros(`${digits.padEnd(point, "0").slice(0, point)}.${digits.slice(point)}`);
}
