/** Reports the progress of a long command. */

/** Reports that `count` items are done. `what` describes them, as in "runs counted". */
export type Progress = (what: string, count: number) => void;

/**
 * Returns a `Progress` that writes at most one line every `everyMs`, so a short command prints
 * nothing.
 */
export function reportProgress(write: (line: string) => void, everyMs = 1_000): Progress {
  let last = performance.now();
  return function progress(what: string, count: number): void {
    if (performance.now() - last < everyMs) return;
    last = performance.now();
    write(`${count} ${what}...`);
  };
}
