const RUN_OF_MARKS = /[\p{M}\uff9e\uff9f]{30}/gu;

/**
 * Text with Unix line ends, in a Unicode normal form. Normalising sorts each run of combining marks in
 * quadratic time, so a joiner breaks the run after every 30 (the stream-safe format of UAX #15, section 13).
 */
export function normalText(text: string, form: "NFC" | "NFKC" = "NFC"): string {
  if (!/[^\n -~]/.test(text)) return text;
  return text.replaceAll("\r\n", "\n").replace(RUN_OF_MARKS, "$&\u034f").normalize(form);
}
