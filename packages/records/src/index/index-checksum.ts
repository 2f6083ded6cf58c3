import { closeSync, openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import Database from "better-sqlite3";

/** Bytes of the header that storing the sum changes: two counters, the sum, and SQLite's version (sqlite.org/fileformat.html). */
const CHANGE_COUNTER = [24, 28] as const;
const UNSUMMED = [CHANGE_COUNTER, [68, 72], [92, 100]] as const;

/**
 * A CRC-32 of the index's whole file, kept in its header. SQLite notices few damaged bits, and one in a key hides a
 * row without any error: an answer would be asked for again, or a summary made without it.
 */
export class IndexChecksum {
  /** Closing any descriptor of a file drops the process's locks on it, so this one lasts as long as the client. */
  readonly #descriptor: number;
  #checked = false;

  constructor(private readonly client: Database.Database) {
    this.#descriptor = openSync(client.name, "r");
    // The sum also shows what a power cut has spoilt, so there is no need to wait for the disk.
    client.pragma("synchronous = off");
  }

  /** Makes a change, and stores the new sum before anybody else can look. The first call checks the old one. */
  change(write: () => void): void {
    const { client } = this;
    try {
      const before = client
        .transaction(() => {
          client.pragma("locking_mode = exclusive");
          if (!this.#checked && this.#stored() !== this.#sum())
            throw new Database.SqliteError("bad checksum", "SQLITE_CORRUPT");
          this.#checked = true;
          const changes = this.#changes();
          write();
          return changes;
        })
        .immediate();
      if (this.#changes() !== before) client.pragma(`application_id = ${this.#sum()}`);
    } finally {
      client.pragma("locking_mode = normal");
      // The lock goes with the next read.
      this.#stored();
    }
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  #stored(): unknown {
    return this.client.pragma("application_id", { simple: true });
  }

  #changes(): number {
    const counter = Buffer.alloc(4);
    readSync(this.#descriptor, counter, { position: CHANGE_COUNTER[0] });
    return counter.readUInt32BE();
  }

  #sum(): number {
    const piece = Buffer.allocUnsafe(256 * 1024);
    let sum = 0;
    for (let position = 0; ; position += piece.length) {
      const length = readSync(this.#descriptor, piece, { position });
      // SQLite keeps a signed number.
      if (length === 0) return sum | 0;
      if (position === 0) for (const [from, to] of UNSUMMED) piece.fill(0, from, to);
      sum = crc32(piece.subarray(0, length), sum);
    }
  }
}
