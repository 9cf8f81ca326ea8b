/**
 * Reads a sorted stream one group at a time. Two ranges of keys that are both in the order of, say,
 * player ids can then be walked side by side, with one call to KV for each page and not for each id.
 */
export class SortedGroups<Item> {
  #next?: IteratorResult<Item>;

  /** `items` must come in rising order of `idOf`. */
  constructor(
    private readonly items: AsyncIterator<Item>,
    private readonly idOf: (item: Item) => string,
  ) {}

  /** The items with this id. Any before them are skipped, so ids must be asked for in rising order. */
  async *take(id: string): AsyncGenerator<Item> {
    for (;; this.#next = undefined) {
      const next = this.#next ??= await this.items.next();
      if (next.done || this.idOf(next.value) > id) return;
      if (this.idOf(next.value) === id) yield next.value;
    }
  }
}
