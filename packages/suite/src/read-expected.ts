import type { Scoring } from "@drift/graders/grading";
import { readFlag } from "@drift/input/fields";
import type { Json } from "@drift/input/json";
import { isJsonObject } from "@drift/input/parse-json";
import { parseNumber } from "@drift/input/parse-number";
import { asJson, asTyped } from "@drift/input/spelt";
import { jsonOrNull } from "./json-or-null.ts";
import type { WrittenCase } from "./written-case.ts";

type Reading = { expected: Json } | { fault: string };

/** A double keeps this many decimal digits. A longer key stays text, so that none is lost. */
const EXACT_DIGITS = 15;

/** One form for each answer key, however the file spells it. Text to match stays as typed. */
export function readExpected(written: unknown, scoring: Scoring, csv: WrittenCase["csv"]): Reading {
  const typed = asTyped(written);
  if (typeof typed !== "string") return { expected: structured(typed, scoring) };
  switch (scoring) {
    case "number":
      return readNumber(typed, csv?.mayUseDecimalComma ?? false);
    case "yes_no": {
      const flag = readFlag(typed);
      return { expected: flag === undefined ? typed : flag ? "yes" : "no" };
    }
    case "refusal":
      return { expected: typed.trim().toLowerCase() };
    case "choice":
      return { expected: /^\s*[a-z]\s*$/i.test(typed) ? typed.trim().toUpperCase() : typed };
    case "regex":
    case "fuzzy_match":
    case "semantic":
      return { expected: typed };
    default:
      return readTextOrJson(typed, written, scoring, csv !== undefined);
  }
}

function structured(written: unknown, scoring: Scoring): Json {
  return asJson(
    (scoring === "contains" || scoring === "leak") && Array.isArray(written) ? written.map(asTyped) : written,
  );
}

function readNumber(typed: string, mayUseDecimalComma: boolean): Reading {
  const [point, comma] = [parseNumber(typed, "."), parseNumber(typed, ",")];
  if (mayUseDecimalComma && point !== null && comma !== null && point !== comma) {
    return {
      fault: `"expected" has two readings, as this file may use decimal commas. Drop a thousands mark, or add a 0 after decimals.`,
    };
  }
  const value = point ?? (mayUseDecimalComma ? comma : null);
  const isExact = typed.replace(/\D/g, "").length <= EXACT_DIGITS || String(value) === typed;
  return { expected: value !== null && isExact ? value : typed.trim() };
}

/** A CSV cell can hold a list or an object only as JSON, so such text means the same in every format. */
function readTextOrJson(typed: string, written: unknown, scoring: Scoring, isCsv: boolean): Reading {
  const json = /^\s*[[{]/.test(typed) ? jsonOrNull(typed) : null;
  if (json === null) {
    if (isCsv && /^\s*\[?\s?\{\s*["'“]/.test(typed)) {
      return {
        fault: `"expected" looks like JSON but is not valid. Use straight double quotes, and close every bracket.`,
      };
    }
    // The user's own scorer is handed a number as a number.
    return { expected: scoring === "custom" && String(asJson(written)) === typed ? asJson(written) : typed };
  }
  // To `contains`, "[1]" is a footnote mark, and to a judge "[1, 2]" is a reference answer.
  if (scoring === "contains") return { expected: isListOfText(json) ? json : typed };
  if (scoring === "llm_judge") return { expected: isJsonObject(json) && "rubric" in json ? json : typed };
  return { expected: json };
}

function isListOfText(json: Json): boolean {
  return Array.isArray(json) && json.length > 0 && json.every((entry) => typeof entry === "string");
}
