import type { Source } from "@drift/analysis/compare/source";
import type { ReadyArm } from "@drift/runner/task";
import type { Item, Suite } from "@drift/suite/suite";
import { suiteHash } from "@drift/suite/suite-hash";
import type { TrialSide } from "@drift/trials/run-trial";
import type { TrialSeries } from "@drift/trials/trial-series";
import { type Asker, type Replies, type RoundOptions, toReplies } from "./asker.ts";
import type { Evidence } from "./conclude-probe.ts";
import { type Both, mapBoth } from "./measure.ts";

/** Makes each round of a probe a trial, and keeps the answers as its evidence. */
export class RoundAsker implements Asker, Evidence {
  readonly rounds: Both<Source>[] = [];
  readonly aides: Source[] = [];
  readonly templates: Both<string | undefined>;

  constructor(
    private readonly series: TrialSeries,
    private readonly pair: Both<TrialSide>,
  ) {
    this.templates = mapBoth(pair, ({ arm }) => arm.settings.template);
  }

  async sides(round: string, items: Both<Item[]>, { once, bare }: RoundOptions = {}): Promise<Both<Replies>> {
    const sides = this.pair.map(({ arm, repeats }, side) => ({
      arm: bare ? withoutTemplate(arm) : arm,
      suite: this.#suite(items[side] ?? []),
      repeats: once ? 1 : repeats,
    }));
    const [before, after] = await this.series.ask(round, sides);
    if (before && after) this.rounds.push([before, after]);
    return mapBoth([before, after], (source) => toReplies(source?.answers.calls ?? []));
  }

  async aide(round: string, arm: ReadyArm, items: Item[]): Promise<Replies> {
    const side = { arm: withoutTemplate(arm), suite: this.#suite(items), repeats: 1 };
    const sources = await this.series.ask(round, [side]);
    this.aides.push(...sources);
    return toReplies(sources.flatMap(({ answers }) => answers.calls));
  }

  #suite(items: Item[]): Suite {
    return { name: this.pair[0].suite.name, hash: suiteHash(items), publish: false, items, locked: [] };
  }
}

function withoutTemplate(arm: ReadyArm): ReadyArm {
  const { template: _, ...settings } = arm.settings;
  return { ...arm, settings };
}
