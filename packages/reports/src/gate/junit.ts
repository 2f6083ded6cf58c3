import type { Decision, Outcome } from "@drift/analysis/gate/decision";
import { printable } from "../printable.ts";
import { provenanceSentence } from "../sentences/provenance-sentence.ts";
import { blockSentence, costSentence, latencySentence, reasons } from "./gate-sentences.ts";

interface Case {
  name: string;
  result: Outcome | "skipped";
  message: string;
}

/** The decision and each of its checks as JUnit XML. An inconclusive gate is a failure, so that it is never green. */
export function junit(decision: Decision): string {
  const { blocks, cost, latency, limits, arm } = decision;
  const cases: Case[] = [
    {
      name: "decision",
      result: decision.decision,
      message: [provenanceSentence(decision) ?? [], reasons(decision)].flat().join(" "),
    },
    ...blocks.map(
      (block): Case => ({
        name: `block ${block.name}`,
        result: block.vote === "too_small" ? "skipped" : block.vote,
        message: blockSentence(block),
      }),
    ),
    riseCase("cost", cost?.blocks, cost && costSentence(cost, limits.cost_rise)),
    riseCase("latency", latency?.blocks, latency && latencySentence(latency, limits.latency_rise)),
  ];
  const suite = escapeXml(arm === null ? "drift gate" : `drift gate ${arm}`);
  const having = (...results: Case["result"][]): number =>
    cases.filter(({ result }) => results.includes(result)).length;
  const totals = `tests="${cases.length}" failures="${having("block", "inconclusive")}" errors="0" skipped="${having("skipped")}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<testsuites>",
    `  <testsuite name="${suite}" ${totals}>`,
    ...cases.map(
      (each) =>
        `    <testcase classname="${suite}" name="${escapeXml(each.name)}">${inside(each)}</testcase>`,
    ),
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

function riseCase(name: string, blocks: boolean | undefined, message: string | null): Case {
  if (message === null) return { name, result: "skipped", message: "It is unknown." };
  return { name, result: blocks ? "block" : "pass", message };
}

function inside({ result, message }: Case): string {
  const text = escapeXml(message);
  if (result === "pass") return `<system-out>${text}</system-out>`;
  return result === "skipped"
    ? `<skipped message="${text}"/>`
    : `<failure type="${result}" message="${text}">${text}</failure>`;
}

function escapeXml(text: string): string {
  return printable(text).replace(/[&<>"]|[\uFFFE\uFFFF]/g, (each) =>
    each < "\uFFFE" ? `&#${each.charCodeAt(0)};` : "",
  );
}
