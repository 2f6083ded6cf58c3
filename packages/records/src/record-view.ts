import type { ArmRun } from "./arm-run.ts";
import { buildArmRun } from "./build-arm-run.ts";
import type { Call, Regrade } from "./call.ts";
import { DamagedRecordError } from "./damaged-record-error.ts";
import type { Entry, EntryKeys, EntryKind } from "./entry-kind.ts";
import type { RecordIndex, Scope } from "./index/record-index.ts";
import { type FileHeader, isLedger, MANIFESTS } from "./layout.ts";
import { type LogLine, lineFields } from "./log/log-line.ts";
import { readSealed } from "./log/read-file.ts";
import { orderRuns } from "./order-runs.ts";
import type { EntryFilter, RecordFile, Records } from "./records.ts";
import { RUN, type Run } from "./run.ts";
import type { StoredItem, StoredSuite } from "./stored-suite.ts";

/** A file that no manifest names yet. */
export interface UnsealedFile {
  header: FileHeader;
  /** Where it is for now. */
  path: string;
  bytes(): number;
  lines(): Iterable<LogLine>;
}

/** What a view shows. A writer's moves on as it writes. */
export interface Extent {
  scope: Scope;
  unsealed: UnsealedFile[];
}

type ArmLine = (Call & { type: "call" }) | (Regrade & { type: "regrade" });

export class RecordView implements Records {
  constructor(
    readonly folder: string,
    private readonly index: RecordIndex,
    private readonly extent: Extent,
    /** By file, and shared between views: every run of a suite reads the same one. */
    private readonly suites = new Map<string, StoredSuite>(),
  ) {}

  heads(): string[] {
    return this.extent.scope.heads.map(({ hash }) => hash);
  }

  asOf(heads: readonly string[]): Records {
    const scope = this.index.scopeOf(heads);
    if (scope === null) throw new DamagedRecordError(MANIFESTS, "a manifest is missing");
    return new RecordView(this.folder, this.index, { scope, unsealed: [] }, this.suites);
  }

  entries<Fields>({ type }: EntryKind<Fields>, filter: EntryFilter = {}): Entry<Fields>[] {
    const found = this.index.entries(this.extent.scope, type, filter);
    for (const file of this.extent.unsealed.filter(({ header }) => isLedger(header))) {
      for (const line of file.lines()) {
        if (line.type === type && hasKeys(line as EntryKeys, filter)) found.push(lineFields(line));
      }
    }
    return found.slice(Math.max(0, found.length - (filter.last ?? found.length))) as Entry<Fields>[];
  }

  runs(kind: Run["kind"]): Run[] {
    return orderRuns(this.entries(RUN, { kind }));
  }

  run(id: string): Run | null {
    return orderRuns(this.entries(RUN, { run: id }))[0] ?? null;
  }

  suite(hash: string): StoredSuite {
    const suite = this.findSuite(hash);
    if (suite === null) throw new DamagedRecordError("suites", `suite ${hash} is missing`);
    return suite;
  }

  /** Only sealed suites count: one that a crash cut short is stored again. */
  findSuite(hash: string): StoredSuite | null {
    for (const file of this.index.files(this.extent.scope, { suite: hash }).reverse()) {
      if (file.recovered) continue;
      let suite = this.suites.get(file.path);
      if (suite === undefined) {
        const [, about, ...items] = [...readSealed(this.folder, file)].map(lineFields);
        suite = { ...(about as Omit<StoredSuite, "items">), items: items as StoredItem[] };
        this.suites.set(file.path, suite);
      }
      return suite;
    }
    return null;
  }

  files(run?: string): RecordFile[] {
    const sealed = this.index
      .files(this.extent.scope, { run })
      .map(({ path, sha256, bytes, run, arm, recovered }) => ({ path, sha256, bytes, run, arm, recovered }));
    const unsealed = this.extent.unsealed
      .filter(({ header }) => hasKeys(header, { run }))
      .map(({ header: { run = null, arm = null }, path, bytes }) => {
        return { path, sha256: null, bytes: bytes(), run, arm, recovered: false };
      });
    return [...sealed, ...unsealed];
  }

  *calls(run: string, arm: string): Iterable<Call> {
    for (const line of this.#armLines(run, arm)) if (line.type === "call") yield line;
  }

  armRun(wanted: Run | string, armId: string): ArmRun | null {
    const run = typeof wanted === "string" ? this.run(wanted) : wanted;
    const arm = run?.arms.find(({ id }) => id === armId);
    if (!run || !arm) return null;
    return buildArmRun({ run, arm, suite: this.suite(arm.suite) }, this.#armLines(run.run, armId));
  }

  close(): void {
    this.index.close();
  }

  *#armLines(run: string, arm: string): Generator<ArmLine> {
    const sources = [
      ...this.index.files(this.extent.scope, { run, arm }).map((file) => () => readSealed(this.folder, file)),
      ...this.extent.unsealed.filter(({ header }) => hasKeys(header, { run, arm })).map((file) => file.lines),
    ];
    for (const read of sources) {
      for (const line of read()) {
        if (line.type === "call" || line.type === "regrade") yield line as LogLine & ArmLine;
      }
    }
  }
}

function hasKeys(found: EntryKeys, wanted: EntryFilter): boolean {
  if (wanted.runFrom !== undefined && (found.run ?? "") < wanted.runFrom) return false;
  return (["run", "arm", "kind"] as const).every(
    (key) => wanted[key] === undefined || found[key] === wanted[key],
  );
}
