import type { Evidence } from "@drift/graders/grading";
import { visibleAnswer } from "@drift/graders/visible-answer";
import type { Item } from "@drift/suite/suite";

/** Gathers one scoring's evidence on an answer that is not blank and holds no thinking. */
export interface EvidenceSource {
  gather(item: Item, answer: string): Promise<Evidence>;
  /** What a report must say of how the answers were scored, as sentences. None quotes a suite's text. */
  disclosures: string[];
  close?(): Promise<void>;
}

export interface Examiner {
  /** For `RunContext`. It never throws: a scorer that breaks gives no verdict, and the answer is kept. */
  examine(item: Item, text: string): Promise<Evidence | undefined>;
  disclosures: string[];
  close(): Promise<void>;
}

export type Openers = Partial<Record<Item["scoring"], (items: Item[]) => Promise<EvidenceSource>>>;

/** Opens the source of each scoring that the items use. If one refuses, the others are closed. */
export async function openSources(items: readonly Item[], openers: Openers): Promise<Examiner> {
  const sources = new Map<string, EvidenceSource>();
  const close = async (): Promise<void> => {
    await Promise.all([...sources.values()].map((source) => source.close?.()));
  };
  try {
    for (const [scoring, open] of Object.entries(openers)) {
      const scored = items.filter((item) => item.scoring === scoring);
      if (scored.length > 0) sources.set(scoring, await open(scored));
    }
  } catch (error) {
    await close();
    throw error;
  }
  return {
    async examine(item, text) {
      const source = sources.get(item.scoring);
      const answer = source && visibleAnswer(text);
      if (!answer) return undefined;
      try {
        return await source.gather(item, answer);
      } catch (error) {
        // The message could hold a path of this machine.
        const { code, name } = error as NodeJS.ErrnoException;
        return { score: null, detail: `The scorer broke (${code ?? name}).` };
      }
    },
    disclosures: [...sources.values()].flatMap(({ disclosures }) => disclosures),
    close,
  };
}
