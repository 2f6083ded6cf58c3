/** The record is not what its hashes say it was. The command line reports it as a finding, exit code 1. */
export class DamagedRecordError extends Error {
  override name = "DamagedRecordError";
  readonly finding: string;

  constructor(path: string, problem: string) {
    const finding = `records/${path}: ${problem}.`;
    super(
      `${finding} Run \`drift verify\` to see all the damage, and restore the files from git or a backup.`,
    );
    this.finding = finding;
  }
}
