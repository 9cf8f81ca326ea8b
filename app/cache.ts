/** A cache of limited size for values that take time to load. Callers who ask at once share one load. */
import QuickLRU from "quick-lru";

export class Cache<Value> {
  readonly #entries: QuickLRU<string, { readonly value: Promise<Value>; readonly at: number }>;

  /** It holds at most `size` values, each for `lifeMs` by the clock `now`. */
  constructor(
    size: number,
    private readonly lifeMs: number = Infinity,
    private readonly now: () => number = () => 0,
  ) {
    // QuickLRU holds up to twice the size that it is given.
    this.#entries = new QuickLRU({ maxSize: size / 2 });
  }

  /** The cached value for a key, or else the one that `load` gives. A load that fails is not cached. */
  get(key: string, load: () => Promise<Value>): Promise<Value> {
    const cached = this.#entries.get(key);
    // A clock can be set back as well as forward.
    if (cached && Math.abs(this.now() - cached.at) < this.lifeMs) return cached.value;
    const value = load();
    this.#entries.set(key, { value, at: this.now() });
    value.catch(() => this.#entries.peek(key)?.value === value && this.#entries.delete(key));
    return value;
  }

  /** Drops every value whose key contains this text. With no text, it drops them all. */
  invalidate(text: string = ""): void {
    for (const key of [...this.#entries.keys()]) if (key.includes(text)) this.#entries.delete(key);
  }
}
