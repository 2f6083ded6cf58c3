import { readFileSync, writeFileSync } from "node:fs";
import { renderMarkdown } from "@drift/reports/render-markdown";
import { TABLES } from "@drift/simulator/study/tables";
import { Argument, Command, InvalidArgumentError } from "commander";

const DOCS = ["docs/method.md", "docs/canary.md"];
/** No level was chosen on its draws. Work on the method with `--seed`, to keep it so. */
const SEED = 470_000;
const names = Object.keys(TABLES);

const program = new Command("npm run study --")
  .description("Measures the verdict, the canary and the gate on simulated models, offline.")
  .addArgument(new Argument("[tables...]", "all by default").choices(names))
  .option("--full", `up to 1,000 trials a figure and not 30, and put the tables into ${DOCS.join(" and ")}`)
  .option("--seed <number>", "draw other worlds, and leave the docs alone", wholeNumber)
  .parse();
const { full, seed } = program.opts<{ full?: boolean; seed?: number }>();

for (const name of program.args.length > 0 ? program.args : names) {
  const make = TABLES[name as keyof typeof TABLES];
  const table = renderMarkdown([make({ seed: seed ?? SEED, trials: full ? 1000 : 30 })]).trim();
  console.log(`## ${name} (simulated)\n\n${table}\n`);
  if (!full || seed !== undefined) continue;
  const place = new RegExp(`(<!-- study: ${name} -->\\n).*?(<!-- end -->)`, "s");
  for (const doc of DOCS) writeFileSync(doc, readFileSync(doc, "utf8").replace(place, `$1\n${table}\n\n$2`));
}

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("It must be a whole number, such as 7.");
  return Number(text);
}
