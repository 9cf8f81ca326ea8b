/** Long work, written so that its caller can do something else between its parts. */

/** Work that yields before each part that may be dear. No part is much dearer than one solve. */
export type Steps<Result> = Generator<void, Result>;

/** Does all of the work at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  while (true) {
    const next = steps.next();
    if (next.done) return next.value;
  }
}
