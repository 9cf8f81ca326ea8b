/** Errors that are reported to the operator. */

/** A fault that the operator must fix. Only its message is printed, with no stack trace. */
export class SetupError extends Error {}

/** The first line of whatever was thrown. */
export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split("\n")[0];
}
