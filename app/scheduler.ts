/**
 * Shares the one thread between long work and everything else.
 *
 * Long work runs in slices. After each, the scheduler rests for as long as the slice took, so a move
 * that had to wait for one slice has time to be read, committed and answered before the next.
 * Clients take turns a step at a time, so many requests from one get no more than a single one does.
 */
import type { Steps } from "../engine/steps.ts";

/** A slice ends with the first step that takes it past this. */
const SLICE_MS = 2;

/** The most pieces of work that one client may have waiting. A whole class is one client. */
export const MAX_JOBS = 200;

/** Does long work for one client, at the scheduler's pace. */
export type Pace = <Result>(steps: Steps<Result>) => Promise<Result>;

export class TooMuchWork extends Error {}

/** Takes one step, and says whether there are more. */
type Job = () => boolean;

export class Scheduler {
  /** Each client's jobs. The first client and their first job are next. */
  readonly #queues = new Map<string, Job[]>();
  #workedMs = 0;
  #restUntil = 0;
  #waking = false;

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
      if (!this.#waking) this.#work();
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
    this.#waking = this.#queues.size > 0;
    const rest = Math.max(0, this.#restUntil - performance.now());
    if (this.#waking) setTimeout(() => this.#work(), rest);
  }

  #takeStep(): void {
    const [[client, queue]] = this.#queues;
    const job = queue.shift()!;
    if (job()) queue.push(job);
    this.#queues.delete(client);
    if (queue.length > 0) this.#queues.set(client, queue);
  }
}
