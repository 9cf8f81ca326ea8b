/** A request that cannot be met, as a status and a sentence that names the cause. */
import type { ContentfulStatusCode } from "hono/utils/http-status";

export class Problem extends Error {
  /** `retryAfter` is in seconds. */
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

const MOST_QUOTED = 40;

/** Something a user sent, cut short and quoted for a sentence. */
export function quoted(text: string): string {
  const shown = text.replace(/[\p{Cc}\p{Cf}]/gu, " ");
  return `"${shown.length > MOST_QUOTED ? `${shown.slice(0, MOST_QUOTED)}...` : shown}"`
    .toWellFormed();
}
