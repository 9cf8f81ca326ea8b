/** A bounded cache of answers, which also shares one that is still being worked out. */
import QuickLRU from "quick-lru";

export class Memo<Value> {
  readonly #answers: QuickLRU<string, { readonly value: Promise<Value>; readonly at: number }>;

  /** It holds at most `size` answers, each for `lifeMs` by the clock `now`. */
  constructor(
    size: number,
    private readonly lifeMs: number = Infinity,
    private readonly now: () => number = () => 0,
  ) {
    // This cache holds up to twice the size that it is given.
    this.#answers = new QuickLRU({ maxSize: size / 2 });
  }

  /** The answer for a key: a kept one, or else the one that `load` gives. A failure is not kept. */
  get(key: string, load: () => Promise<Value>): Promise<Value> {
    const kept = this.#answers.get(key);
    // A clock can be set back as well as forward.
    if (kept && Math.abs(this.now() - kept.at) < this.lifeMs) return kept.value;
    const value = load();
    this.#answers.set(key, { value, at: this.now() });
    value.catch(() => this.#answers.peek(key)?.value === value && this.#answers.delete(key));
    return value;
  }

  /** Drops every answer whose key has this text in it. */
  forget(text: string = ""): void {
    for (const key of [...this.#answers.keys()]) if (key.includes(text)) this.#answers.delete(key);
  }
}
