/**
 * Long computations, written as generators so that the server can do other work between their
 * steps.
 */

/**
 * A computation that yields before each expensive step. No step costs much more than one solver
 * call.
 */
export type Steps<Result> = Generator<void, Result>;

/** Runs a computation to its end without pausing, and returns its result. */
export function finish<Result>(steps: Steps<Result>): Result {
  while (true) {
    const next = steps.next();
    if (next.done) return next.value;
  }
}
