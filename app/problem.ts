/** The error for a request that cannot be met. Its message is a sentence for the player that names the cause. */

export type ProblemKind =
  | "invalid"
  | "unknown player"
  | "forbidden"
  | "not found"
  | "conflict"
  | "too large"
  | "too many"
  | "server error"
  | "unavailable";

export class Problem extends Error {
  /** `retryAfter` is how many seconds to wait before asking again, where waiting would help. */
  constructor(readonly kind: ProblemKind, message: string, readonly retryAfter?: number) {
    super(message);
  }
}

const MAX_QUOTED_LENGTH = 40;

/** Something that a user sent, cut short and put in quotes, to go in a message. */
export function quoted(text: string): string {
  const shown = text.replace(/[\p{Cc}\p{Cf}]/gu, " ");
  return `"${shown.length > MAX_QUOTED_LENGTH ? `${shown.slice(0, MAX_QUOTED_LENGTH)}...` : shown}"`
    .toWellFormed();
}

/** A run that the asker may not see yet. Its mode is no secret, so a preview of its link can name it. */
export class HiddenRun extends Problem {
  constructor(reason: string, readonly run: string, readonly modeName: string) {
    super("forbidden", reason);
  }
}
