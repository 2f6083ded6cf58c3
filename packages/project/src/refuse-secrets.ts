import { Problems } from "@drift/input/problems";

const NAME_IT = "Remove it, keep it in an environment variable, and name that variable with";

const SECRETS: { pattern: RegExp; fault: string }[] = [
  {
    // The prefixes of Anthropic, OpenAI, OpenRouter, Google, Groq, Hugging Face, xAI and GitHub.
    pattern: /(?<![\w/.-])(?:sk-[\w-]{16}|AIza[\w-]{20}|(?:gsk_|hf_|xai-|ghp_)[A-Za-z0-9]{24})/,
    fault: `an API key. ${NAME_IT} "api_key_env"`,
  },
  {
    pattern: /\b(?:(?:x-)?api[_-]?key|authorization)["']?: {1,9}["']?(?:Bearer )?[\w.-]{16}/i,
    fault: `an API key. ${NAME_IT} "api_key_env"`,
  },
  {
    pattern: /_url["']?: {1,9}\S{1,500}[?&](?:api[_-]?key|key|token|access_token)=/i,
    fault: `a key inside an address. ${NAME_IT} "api_key_env"`,
  },
  {
    pattern: /hooks\.slack\.com\/services\/\w|discord(?:app)?\.com\/api\/webhooks\/\d/,
    fault: `a webhook's secret address. ${NAME_IT} "url_env"`,
  },
  { pattern: /whsec_[\w+/]{16}/, fault: `a signing secret. ${NAME_IT} "secret_env"` },
  {
    pattern: /:\/\/[^\s/:@]{0,200}:[^\s/@]{1,200}@/,
    fault: `a password inside an address. ${NAME_IT} "api_key_env" or "smtp_url_env"`,
  },
  {
    pattern: /AGE-SECRET-KEY-/i,
    fault: 'a private age key. Remove it: "recipients" takes the public key, which starts with "age1"',
  },
];

/** `drift.yaml` is committed and its arms are copied into the records. Comments count, and nothing is echoed. */
export function refuseSecrets(text: string, file: string): void {
  const problems = new Problems();
  for (const [index, line] of text.split("\n").entries()) {
    const found = SECRETS.find(({ pattern }) => pattern.test(line));
    if (found) problems.add(`this looks like ${found.fault}.`, { file, line: index + 1 });
  }
  problems.throwIfAny();
}
