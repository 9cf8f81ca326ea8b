/**
 * Every call to KV passes through here, so that an outage stays small.
 *
 * Deno's remote client resends a call for ever, and nothing can cancel it. So a call has a deadline,
 * after which its caller is told while it carries on, and only so many may be in flight. Once one is
 * overdue, no more are sent until KV has answered something: an old call, or a small test read.
 */
import { Unavailable } from "./errors.ts";

/** How long one call may take, with its wait for a place. */
export const DEADLINE_MS = 4_000;

export const MAX_IN_FLIGHT = 32;

/** Test reads have places of their own, since overdue calls may be holding all the others. */
export const MAX_PROBES = 2;

/** How long a call waits on a test read, so that the first one after an outage gets through. */
const PROBE_WAIT_MS = 250;

const SILENT = "The database cannot be reached: it does not answer.";

export class Gate {
  #inFlight = 0;
  /** What starts each call that waits for a place, oldest first. */
  readonly #waiting = new Set<() => void>();
  #overdue = false;
  readonly #probes = new Set<Promise<unknown>>();
  #probedAt = -Infinity;

  /** `probe` makes a test read. */
  constructor(
    private readonly probe: () => Promise<unknown>,
    private readonly deadline: number = DEADLINE_MS,
  ) {}

  /** The call's answer, or `Unavailable`. */
  pass<T>(call: () => Promise<T>): Promise<T> {
    return this.#overdue ? this.#awaitRecovery().then(() => this.#send(call)) : this.#send(call);
  }

  #send<T>(call: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#waiting.delete(start);
        this.#overdue = true;
        reject(new Unavailable(SILENT, `no answer within ${this.deadline} ms`));
      }, this.deadline);

      const start = async (): Promise<void> => {
        this.#waiting.delete(start);
        this.#inFlight++;
        try {
          resolve(await call());
          this.#overdue = false;
        } catch (error) {
          reject(Unavailable.from(error));
        }
        clearTimeout(timer);
        this.#inFlight--;
        this.#waiting.values().next().value?.();
      };

      if (this.#inFlight < MAX_IN_FLIGHT) start();
      else this.#waiting.add(start);
    });
  }

  async #awaitRecovery(): Promise<void> {
    const lastIsOverdue = performance.now() - this.#probedAt > this.deadline;
    if (this.#probes.size === 0 || (lastIsOverdue && this.#probes.size < MAX_PROBES)) {
      this.#startProbe();
    }
    // Only a young test read is worth waiting for.
    const patience = this.#probedAt + PROBE_WAIT_MS - performance.now();
    if (patience > 0) {
      const { promise: waited, resolve } = Promise.withResolvers<void>();
      const timer = setTimeout(resolve, patience);
      await Promise.race([waited, ...this.#probes]);
      clearTimeout(timer);
    }
    if (this.#overdue) throw new Unavailable(SILENT, "an earlier call is overdue");
  }

  #startProbe(): void {
    this.#probedAt = performance.now();
    const probe: Promise<unknown> = this.probe()
      .then(() => this.#overdue = false, () => {})
      .finally(() => this.#probes.delete(probe));
    this.#probes.add(probe);
  }
}
