import { domainToASCII } from "node:url";
import { TOPICS } from "@drift/notify/news";
import type { Subscription } from "@drift/notify/subscribers/subscriber-list";
import { z } from "zod";

/** RFC 5321's longest address. The pattern lets through no quote, comma, space or line break. */
const ADDRESS = z.email().max(254);

/** The subscription that a form asks for, or a sentence on what is wrong with it. The sentence repeats none of it. */
export function readSignUp(form: URLSearchParams, knownArms: ReadonlySet<string>): Subscription | string {
  const typed = (form.get("email") ?? "").trim().toLowerCase();
  const address = typed.replace(/(?<=@)[\p{L}\p{M}\p{N}.-]{1,253}$/u, domainToASCII);
  if (!ADDRESS.safeParse(address).success) return "That is not an e-mail address such as you@example.org.";
  const [topics, arms] = [form.getAll("topics"), [...new Set(form.getAll("arms"))]];
  const chosen = TOPICS.filter((topic) => topics.includes(topic));
  if (chosen.length < new Set(topics).size) return "One of those topics is not offered here.";
  if (arms.some((arm) => !knownArms.has(arm))) return "One of those models is not watched here.";
  return {
    address,
    choices: { topics: chosen.length > 0 ? chosen : ["changes"], arms: arms.length > 0 ? arms : null },
  };
}
