/**
 * Runs slow work, such as hints, without holding up other requests on the one thread.
 *
 * Slow work runs in short slices. After each, the scheduler pauses for as long as the slice took,
 * so a move that had to wait has time to be read, committed and answered before the next slice.
 * Clients take turns a step at a time, so a client gains no extra time by sending many requests.
 */
import type { Steps } from "../engine/steps.ts";

/** A slice ends after the first step that takes it past this time. */
const SLICE_MS = 2;

/**
 * The most jobs that one client may have waiting. It is high because a whole class can share an
 * address.
 */
export const MAX_JOBS = 200;

/**
 * Runs a generator to its end within one client's share of the scheduler, and resolves with its
 * result.
 */
export type Pace = <Result>(steps: Steps<Result>) => Promise<Result>;

export class TooMuchWork extends Error {}

/** Runs one step of a job, and returns whether there are more. */
type Job = () => boolean;

export class Scheduler {
  /** Each client's jobs. The first client and their first job are next. */
  readonly #queues = new Map<string, Job[]>();
  #workedMs = 0;
  #restUntil = 0;
  #hasTimer = false;

  paceFor(client: string): Pace {
    return (steps) => this.#add(client, steps);
  }

  #add<Result>(client: string, steps: Steps<Result>): Promise<Result> {
    const queue = this.#queues.get(client) ?? [];
    if (queue.length >= MAX_JOBS) return Promise.reject(new TooMuchWork());
    return new Promise((resolve, reject) => {
      queue.push(function step(): boolean {
        try {
          const next = steps.next();
          if (next.done) resolve(next.value);
          return !next.done;
        } catch (error) {
          reject(error);
          return false;
        }
      });
      this.#queues.set(client, queue);
      if (!this.#hasTimer) this.#work();
    });
  }

  #work(): void {
    while (this.#queues.size > 0 && performance.now() >= this.#restUntil) {
      const start = performance.now();
      this.#takeStep();
      this.#workedMs += performance.now() - start;
      if (this.#workedMs < SLICE_MS) continue;
      this.#restUntil = performance.now() + this.#workedMs;
      this.#workedMs = 0;
      break;
    }
    this.#hasTimer = this.#queues.size > 0;
    const rest = Math.max(0, this.#restUntil - performance.now());
    if (this.#hasTimer) setTimeout(() => this.#work(), rest);
  }

  #takeStep(): void {
    const [[client, queue]] = this.#queues;
    const job = queue.shift()!;
    if (job()) queue.push(job);
    this.#queues.delete(client);
    if (queue.length > 0) this.#queues.set(client, queue);
  }
}
