import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@drift/input/input-error";
import { quote } from "@drift/input/quote";

/** A repository as it was at a commit, in a temporary folder. The user's own checkout and index are not touched. */
export class BaseCheckout {
  readonly commit: string;
  /** The root of the user's own checkout. */
  readonly repository: string;
  readonly root: string;
  /** The project's folder in the copy. */
  readonly folder: string;
  readonly #temp: string;

  constructor(
    private readonly project: string,
    readonly ref: string,
  ) {
    const notGit = `--base needs git, and ${project} to be in a repository.`;
    this.repository = realpathSync(this.#git(notGit, ["rev-parse", "--show-toplevel"]));
    const unknown = `There is no commit ${quote(ref)} here. Name a branch, tag or commit; in a shallow clone, fetch it first.`;
    this.commit = this.#git(unknown, [
      "rev-parse",
      "--verify",
      "--quiet",
      "--end-of-options",
      `${ref}^{commit}`,
    ]);
    this.#temp = realpathSync(mkdtempSync(join(tmpdir(), "drift-base-")));
    this.root = join(this.#temp, "tree");
    this.folder = join(this.root, this.#git(notGit, ["rev-parse", "--show-prefix"]));
    mkdirSync(this.folder, { recursive: true });
  }

  /** All but the records, which are large and seldom needed. */
  restoreFiles(): void {
    this.#restore(":/", ":(exclude)records");
    // A custom scorer may import packages. Those that a pull request has committed are its own, and are left out.
    for (const [own, copy] of [
      [this.project, this.folder],
      [this.repository, this.root],
    ] as const) {
      const [packages, link] = [join(own, "node_modules"), join(copy, "node_modules")];
      if (existsSync(packages) && !existsSync(link) && this.#git("", ["ls-files", "--", packages]) === "")
        symlinkSync(packages, link, "junction");
    }
  }

  restoreRecords(): void {
    if (this.#git("", ["ls-tree", this.commit, "records"]) !== "") this.#restore("records");
  }

  remove(): void {
    rmSync(this.#temp, { recursive: true, force: true });
  }

  #restore(...paths: string[]): void {
    const env = {
      GIT_DIR: this.#git("", ["rev-parse", "--absolute-git-dir"]),
      GIT_WORK_TREE: this.root,
      GIT_INDEX_FILE: join(this.#temp, "index"),
    };
    const args = ["-c", "core.sparseCheckout=false", "restore", "--source", this.commit, "--", ...paths];
    this.#git(`The files of ${quote(this.ref)} could not be read.`, args, this.folder, env);
  }

  #git(failure: string, args: string[], cwd = this.project, env = {}): string {
    try {
      const options = { cwd, env: { ...process.env, ...env }, maxBuffer: Number.POSITIVE_INFINITY };
      return execFileSync("git", args, { ...options, stdio: "pipe", encoding: "utf8" }).trimEnd();
    } catch (error) {
      throw new InputError(`${failure}\n${(error as { stderr?: string }).stderr ?? ""}`.trim());
    }
  }
}
