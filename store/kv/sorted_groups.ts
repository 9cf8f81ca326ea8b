/**
 * Reads a sorted stream one group at a time. Two ranges of keys that are both in the order of, say,
 * player ids can then be walked side by side, with one call to KV for each page and not for each
 * id.
 */
import type { Key, RecordKind } from "../records/kind.ts";
import type { Database, Entry } from "./database.ts";

export class SortedGroups<Item> {
  #next?: IteratorResult<Item>;

  /** `items` must come in rising order of `idOf`. */
  constructor(
    private readonly items: AsyncIterator<Item>,
    private readonly idOf: (item: Item) => string,
  ) {}

  /**
   * Yields the items with this id. Earlier items are skipped, so ids must be asked for in rising
   * order.
   */
  async *take(id: string): AsyncGenerator<Item> {
    for (;; this.#next = undefined) {
      const next = this.#next ??= await this.items.next();
      if (next.done || this.idOf(next.value) > id) return;
      if (this.idOf(next.value) === id) yield next.value;
    }
  }
}

/**
 * The records of a kind, grouped by the id that follows the kind's name in their keys, from id
 * `first` to id `last`.
 */
export function groupsById<Value>(
  db: Database,
  kind: RecordKind,
  first = "",
  last = "~",
): SortedGroups<Entry<Value>> {
  // Ids are hexadecimal, and a tilde sorts after every such character.
  const range = { start: kind.key(first) as Key<Value>, end: kind.key(`${last}~`) };
  return new SortedGroups(db.walk(range), ({ key }) => String(key[1]));
}
