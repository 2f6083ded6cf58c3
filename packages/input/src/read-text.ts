import { readFileSync, statSync } from "node:fs";
import { InputError } from "./input-error.ts";
import { LIMITS } from "./limits.ts";

const SAVE_AS_UTF8 = 'this is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, as "CSV UTF-8").';

const ADVICE: Record<string, string> = {
  ENOENT: "there is no such file. Check the name and the folder.",
  ENOTDIR: "there is no such file. Check the name and the folder.",
  EISDIR: "this is a folder. Name a file.",
  EACCES: "this file may not be read. Check its permissions.",
  ERR_ENCODING_INVALID_ENCODED_DATA: SAVE_AS_UTF8,
};

/** A UTF-8 file's text, without its byte-order mark. */
export function readText(file: string, maxBytes: number = LIMITS.fileBytes): string {
  try {
    if (statSync(file).size > maxBytes) {
      throw new InputError(`the file is over the limit of ${maxBytes / 1e6} MB. Split it.`, { file });
    }
    if (/\.(?:xlsx?|ods|numbers)$/i.test(file)) {
      throw new InputError('drift does not read workbooks. Save the sheet as "CSV UTF-8".', { file });
    }
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const advice = ADVICE[(error as NodeJS.ErrnoException).code ?? ""];
    throw advice ? new InputError(advice, { file }) : error;
  }
}
