import type { ArmCheckup, Checkup } from "@drift/monitor/checkup";
import type { CheckupFinding } from "@drift/monitor/checkup-findings";
import { type Block, heading, list, right, sentence, table } from "./block.ts";
import { count, counted, dollars } from "./format-number.ts";

export function checkupReport(checkup: Checkup, findings: CheckupFinding[]): Block[] {
  const { suite, arms, repeats } = checkup;
  const messages = (...levels: CheckupFinding["level"][]): string[] =>
    findings.flatMap(({ level, message }) => (levels.includes(level) ? message : []));
  const problems = messages("problem", "unreachable");
  const warnings = messages("warning");
  return [
    sentence(
      suite &&
        `The suite "${suite.name}" is frozen at ${suite.hash.slice(0, 12)}, with ${counted(suite.items, "item")}.`,
      suite && `A run makes ${count(suite.items * repeats * arms.length)} calls.`,
    ),
    table(
      ["Arm", "Model", "Check", right("A run"), right("Canary, a month")],
      arms.map((arm) => [
        arm.id,
        arm.mode === "batch" ? `${arm.model} (batch)` : arm.model,
        checkWords(arm),
        dollars(arm.run_usd),
        dollars(arm.canary_month_usd),
      ]),
    ),
    ...(suite ? [billSentence(checkup)] : []),
    ...(warnings.length > 0 ? [heading("Worth knowing"), list(warnings)] : []),
    ...(problems.length > 0 ? [heading("To fix"), list(problems)] : [readySentence(checkup)]),
  ];
}

function readySentence({ arms }: Checkup): Block {
  const unchecked = arms.filter(({ status }) => status?.state === "unknown").length;
  return sentence(
    unchecked > 0
      ? `${counted(unchecked, "arm")} could not be checked, and may fail. The rest is ready.`
      : "Ready.",
    '"drift run" makes a run now, and "drift run --due" starts the schedule.',
  );
}

function checkWords({ status, retired }: ArmCheckup): string {
  if (retired) return "retired";
  if (status === null) return "no key";
  return { listed: "found", missing: "not listed", unknown: "not checked" }[status.state];
}

function billSentence({ arms, cost_usd, budget_usd, schedule }: Checkup): Block {
  const unpriced = arms.filter(({ priced }) => !priced).length;
  if (unpriced === arms.length) return sentence("The cost cannot be estimated, as no arm's price is known.");
  return sentence(
    `A run should cost about ${dollars(cost_usd.run)}, and the whole monthly bill about ${dollars(cost_usd.month)}` +
      `${cost_usd.canary_month > 0 ? `, of which the canary is ${dollars(cost_usd.canary_month)}` : ""}.`,
    unpriced > 0 ? `That leaves out ${counted(unpriced, "arm")} of unknown price.` : null,
    "The estimate is at list prices, for answers of usual length: a model that thinks at length costs more.",
    budget_usd === null
      ? "No budget_usd is set."
      : `The budget is ${dollars(budget_usd)} a ${schedule.every}.`,
  );
}
