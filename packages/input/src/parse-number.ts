export type DecimalMark = "." | ",";

/** Digits grouped in threes by one of the marks that do not stand for the decimal point. */
const SPELLINGS: Record<DecimalMark, RegExp> = {
  ".": /^[+-]?(?:(?:[1-9]\d{0,2}(?:[, '’]\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ",": /^[+-]?(?:(?:[1-9]\d{0,2}(?:[. '’]\d{3})+|\d+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};

/**
 * A number as typed where `mark` is the decimal point, or null if it is not one there.
 * @example parseNumber("1.234,5", ",") // 1234.5
 */
export function parseNumber(text: string, mark: DecimalMark): number | null {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  const typed = text.normalize("NFKC").trim().replace("−", "-");
  if (!SPELLINGS[mark].test(typed)) return null;
  const value = Number(typed.replace(mark === "." ? /[, '’]/g : /[. '’]/g, "").replace(",", "."));
  return Number.isFinite(value) ? value : null;
}
