/**
 * A circuit breaker. Every call to KV passes through it, so that requests do not pile up in an
 * outage.
 *
 * Deno's remote client resends a call for ever, and nothing can cancel it. So each call has a
 * deadline, after which its caller gets an error although the call carries on, and only a limited
 * number may be in flight. Once a call is overdue, new calls fail at once until KV answers either
 * an old call or a probe, which is a small test read.
 */
import { Unavailable } from "./errors.ts";

/** How long one call may take, including its time in the queue. */
export const DEADLINE_MS = 4_000;

export const MAX_IN_FLIGHT = 32;

/** Probes have their own limit, since overdue calls may have used up `MAX_IN_FLIGHT`. */
export const MAX_PROBES = 2;

/** How long a call waits for a new probe, so that the first call after an outage succeeds. */
const PROBE_WAIT_MS = 250;

const SILENT = "The database cannot be reached: it does not answer.";

export class CircuitBreaker {
  #inFlight = 0;
  /** The queue: a function to start each waiting call, oldest first. */
  readonly #waiting = new Set<() => void>();
  #overdue = false;
  readonly #probes = new Set<Promise<unknown>>();
  #probedAt = -Infinity;

  /** `probe` makes a test read. */
  constructor(
    private readonly probe: () => Promise<unknown>,
    private readonly deadline: number = DEADLINE_MS,
  ) {}

  /**
   * Makes a call and returns its result. It rejects with `Unavailable` if the call fails or is
   * overdue.
   */
  run<T>(call: () => Promise<T>): Promise<T> {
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
    // A probe that is older than `PROBE_WAIT_MS` is probably stuck, so do not wait for it.
    const waitMs = this.#probedAt + PROBE_WAIT_MS - performance.now();
    if (waitMs > 0) {
      const { promise: waited, resolve } = Promise.withResolvers<void>();
      const timer = setTimeout(resolve, waitMs);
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
