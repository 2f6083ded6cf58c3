import { textAt } from "./json-fields.ts";

/** Removes what must never be stored, and adds the name of each kind that it found to `removed`. */
export interface Redactor {
  /** For text that holds a model's answer, which must otherwise stay as it is. */
  answer(text: string, removed: Set<string>): string;
  /** For an error, which may quote the key, the account or the server's files. */
  error(text: string, removed: Set<string>): string;
}

const MARK = "[redacted]";

const ERROR_DETAILS: [kind: string, pattern: RegExp][] = [
  ["api_key", /\b(?:sk-|AIza)[\w*.-]{3,}[\w*]|(?<![\w-])[\w-]{0,24}\*{4,}[\w-]*/g],
  ["account_id", /\b(?:org|proj|wrkspc|user|acct)[-_](?=[a-z]{0,64}[A-Z\d])[A-Za-z\d]{3,}/g],
  ["account_id", /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi],
  ["account_id", /(?<=\bprojects\/|[?&]project=|\bproject_number:)[\w-]+|(?<=\bproject )\d{4,}/gi],
  ["account_id", /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z]{2,63}){1,4}/gi],
  ["host_path", /(?<![\w/.:-])\/(?:home|Users|root|mnt|opt|srv|var|tmp|usr|data|models?)\/[^\s"'`\\]+/g],
  ["host_path", /\b[A-Za-z]:\\{1,2}[\w .-]{1,64}\\(?:[^\s"'`\\]|\\(?!"))+/g],
];

export function createRedactor(apiKey: string | null): Redactor {
  const key = apiKey === null ? null : keyPattern(apiKey);
  // Local servers take dummy keys such as "EMPTY" or "ollama", which an answer may hold by chance.
  const isSecret =
    apiKey !== null && (apiKey.length >= 16 || (apiKey.length >= 8 && /\d\D|\D\d|^sk-/.test(apiKey)));
  const details: typeof ERROR_DETAILS = key ? [["api_key", key], ...ERROR_DETAILS] : ERROR_DETAILS;
  return {
    answer: (text, removed) => (key && isSecret ? mask(text, "api_key", key, removed) : text),
    error: (text, removed) =>
      details.reduce((left, [kind, pattern]) => mask(left, kind, pattern, removed), text),
  };
}

/** The key as typed, and as JSON or a URL would spell it. A short one counts only as a whole word. */
function keyPattern(key: string): RegExp {
  const inJson = JSON.stringify(key).slice(1, -1);
  const spellings = new Set([key, inJson, inJson.replaceAll("/", "\\/"), encodeURIComponent(key)]);
  const any = [...spellings].map((text) => RegExp.escape(text)).join("|");
  return new RegExp(key.length < 8 ? `(?<!\\w)(?:${any})(?!\\w)` : any, "g");
}

function mask(text: string, kind: string, pattern: RegExp, removed: Set<string>): string {
  return text.replace(pattern, () => {
    removed.add(kind);
    return MARK;
  });
}

const HOST_PATH = /^(?:[/~\\]|\.{1,2}[/\\]|[A-Za-z]:[/\\]|file:)/;

/** llama.cpp and vLLM name a model by its path on the server. Only the last part is kept. */
export function withoutHostPath(model: string): string {
  if (!HOST_PATH.test(model) && !/\.(?:gguf|safetensors|bin)$/i.test(model)) return model;
  return model.split(/[/\\]/).findLast(Boolean) ?? model;
}

const SIGNATURE_FIELDS = new Set(["signature", "thoughtSignature", "thought_signature"]);
const ENCRYPTED_BLOCKS = new Set(["redacted_thinking", "reasoning.encrypted"]);
const MAY_BE_SIGNED = new RegExp(`"(?:${[...SIGNATURE_FIELDS, ...ENCRYPTED_BLOCKS].join("|")})"`);

/** A body without its model's path or its thinking signatures, which are bound to the account. */
export function withoutPrivateFields(
  body: string,
  json: unknown,
  model: string | null,
  removed: Set<string>,
) {
  const shortModel = model === null ? null : withoutHostPath(model);
  if (shortModel === model && !MAY_BE_SIGNED.test(body)) return body;
  const before = removed.size;
  const cleaned = JSON.stringify(json, function (this: unknown, field: string, value: unknown) {
    if (
      SIGNATURE_FIELDS.has(field) ||
      (field === "data" && ENCRYPTED_BLOCKS.has(textAt(this, "type") ?? ""))
    ) {
      removed.add("signature");
      return undefined;
    }
    if (value !== model || shortModel === model) return value;
    removed.add("host_path");
    return shortModel;
  });
  return removed.size > before ? cleaned : body;
}
