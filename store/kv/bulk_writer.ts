/** Stores any number of records in as few commits as KV's limits allow. */
import type { Database } from "./database.ts";
import { Write } from "./write.ts";

// KV allows a commit 1,000 changes, 80 KiB of keys and 800 KiB in all. A value can take up to twice
// the bytes of its JSON.
const MAX_CHANGES = 700;
const MAX_BYTES = 350_000;

/**
 * Gathers writes into large commits. Use it only for writes that have no checks, and are safe to
 * repeat.
 */
export class BulkWriter {
  #pending = new Write();
  #bytes = 0;

  constructor(private readonly db: Database) {}

  async add(write: Write): Promise<void> {
    this.#pending.include(write);
    this.#bytes += write.bytes;
    if (this.#pending.changes.length >= MAX_CHANGES || this.#bytes >= MAX_BYTES) await this.flush();
  }

  /** Commits whatever is waiting. Call it after the last `add`. */
  async flush(): Promise<void> {
    const write = this.#pending;
    [this.#pending, this.#bytes] = [new Write(), 0];
    if (write.changes.length > 0) await this.db.commit(write);
  }
}
