/** Errors that are told to the operator. */

/** Something that the operator must mend. Its message is the whole story, on one line. */
export class SetupError extends Error {}

/** The first line of whatever was thrown. */
export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split("\n")[0];
}
