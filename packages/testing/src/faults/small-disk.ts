import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Conditions } from "./attempt.ts";

/** A folder that can be made to run out of room: a tmpfs, which only root can mount, or by a file-size limit. */
export class SmallDisk {
  readonly kind: "tmpfs" | "file-size limit";
  readonly #ballast: string;

  constructor(
    readonly folder: string,
    tmpfs: boolean,
  ) {
    mkdirSync(folder);
    if (tmpfs) execFileSync("mount", ["-t", "tmpfs", "-o", "size=48m", "tmpfs", folder]);
    this.kind = tmpfs ? "tmpfs" : "file-size limit";
    this.#ballast = join(folder, "ballast");
  }

  /** Leaves about so many bytes until `free`, for a command that runs under the conditions returned. */
  fill(room: number): Pick<Conditions, "fileBlocks"> {
    // A command has about eight files open.
    if (this.kind !== "tmpfs") return { fileBlocks: Math.floor(room / 8 / 512) };
    const { bavail, bsize } = statfsSync(this.folder);
    writeFileSync(this.#ballast, Buffer.alloc(Math.max(0, bavail * bsize - room)));
    return {};
  }

  free(): void {
    rmSync(this.#ballast, { force: true });
  }

  close(): void {
    if (this.kind === "tmpfs") execFileSync("umount", [this.folder]);
  }
}
