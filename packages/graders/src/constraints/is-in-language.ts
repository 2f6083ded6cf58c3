import { createRequire } from "node:module";

/** ISO 639-1 codes, with the detector's ISO 639-3 names. Leaving out rare neighbours, such as Scots, avoids most errors. */
export const LANGUAGES: ReadonlyMap<string, string> = new Map(
  "ar:arb bg:bul bn:ben cs:ces da:dan de:deu el:ell en:eng es:spa fa:pes fi:fin fr:fra gu:guj he:heb hi:hin hr:hrv hu:hun id:ind it:ita ja:jpn kn:kan ko:kor ml:mal mr:mar ne:npi nl:nld no:nob pa:pan pl:pol pt:por ro:ron ru:rus sk:slk sv:swe sw:swh ta:tam te:tel th:tha tl:tgl tr:tur uk:ukr ur:urd vi:vie zh:cmn"
    .split(" ")
    .map((pair) => [pair.slice(0, 2), pair.slice(3)]),
);

let detector: typeof import("franc") | undefined;

/** Whether the text fits a language about as well as it fits any other. */
export function isInLanguage(text: string, code: string): boolean {
  detector ??= createRequire(import.meta.url)("franc") as typeof import("franc");
  const fits = detector.francAll(text, { only: [...LANGUAGES.values()], minLength: 1 });
  const fit = fits.find(([language]) => language === LANGUAGES.get(code))?.[1] ?? 0;
  // The best fit is 1. A few words hold too few letter triples to tell neighbours apart, so the margin widens.
  return fit > 0 && fit >= 1 - Math.min(0.5, 10 / text.length);
}
