import type { Attempt } from "./channel.ts";
import { readChoice } from "./choice-schema.ts";
import { failedReply } from "./failed-reply.ts";
import { tryJson, valueAt } from "./json-fields.ts";
import { keptHeaders } from "./kept-headers.ts";
import type { FailedReply, FailureCause, Prompt, Reply } from "./provider.ts";
import { type Redactor, withoutHostPath, withoutPrivateFields } from "./redactor.ts";
import { ACCOUNT_BLOCKED } from "./stop-reasons.ts";
import type { Vendor } from "./vendor.ts";

/** OpenAI's error for a model that spent the whole cap on thinking. */
const CAP_SPENT = /max_tokens or model output limit was reached/;

/** Only a whole message with a known stop reason is an answer. Anything else is a failure, whatever its status. */
export function readReply(attempt: Attempt, prompt: Prompt, vendor: Vendor, redactor: Redactor): Reply {
  try {
    return read(attempt, prompt, vendor, redactor);
  } catch (error) {
    // JSON can be nested too deeply to be written back once it is redacted.
    const failure = { cause: "bad_reply", error: `The reply could not be read: ${error}` } as const;
    return { ...failedReply(failure, redactor), request_hash: attempt.request_hash };
  }
}

function read(
  { request_hash, received }: Attempt,
  prompt: Prompt,
  vendor: Vendor,
  redactor: Redactor,
): Reply {
  if (!("status" in received) || received.status >= 300) {
    const failed = { ...failedReply(received, redactor), request_hash };
    return failed.status === 400 && CAP_SPENT.test(failed.error) ? asCutOff(failed) : failed;
  }
  const removed = new Set<string>();
  const text = redactor.answer(received.text, removed);
  const json = tryJson(text);
  const reading = vendor.read(json);
  const model = reading?.model ?? null;
  const body = reading ? withoutPrivateFields(text, json, model, removed) : text;
  const served = {
    request_hash,
    served_model: model ? withoutHostPath(model) : null,
    ...(reading?.fingerprint ? { system_fingerprint: reading.fingerprint } : undefined),
    usage: reading?.usage ?? null,
  };
  const fail = (error?: string, cause: FailureCause = "bad_reply"): Reply => {
    const known = error === undefined ? undefined : { cause, error };
    const failed = failedReply({ ...received, text: body }, redactor, known);
    const redacted = [...new Set([...removed, ...(failed.redacted ?? [])])];
    return { ...failed, ...served, ...(redacted.length > 0 && { redacted }) };
  };

  if (valueAt(json, "error")) return fail();
  if (json === undefined) return fail("The reply is not complete JSON.");
  if (reading === null) return fail("The reply holds no message.");
  const { outcome, stop } = reading;
  if (stop === ACCOUNT_BLOCKED) return fail(`Google has limited or disabled this account (${stop}).`, "auth");
  if (outcome === null)
    return fail(`The model stopped without finishing an answer (${stop ?? "no reason"}).`);
  const answer =
    outcome === "answered" && prompt.choices ? readChoice(reading.text, prompt.choices) : reading.text;
  if (answer === null) return fail("The answer is none of the choices that the request allowed.");
  const headers = keptHeaders(received, redactor, removed);
  const reply: Reply = { outcome, text: answer, stop, status: received.status, headers, body, ...served };
  if (removed.size > 0) reply.redacted = [...removed];
  return reply;
}

function asCutOff({ cause: _cause, error: _error, ...exchange }: FailedReply): Reply {
  return { ...exchange, outcome: "cut_off", text: "", stop: "length" };
}
