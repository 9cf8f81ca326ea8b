/** Progress of a long command. */

/** Says that `count` of something are done. */
export type Progress = (what: string, count: number) => void;

/** Writes a line at most every `everyMs`, so a short command says nothing. */
export function reportProgress(write: (line: string) => void, everyMs = 1_000): Progress {
  let last = performance.now();
  return function progress(what: string, count: number): void {
    if (performance.now() - last < everyMs) return;
    last = performance.now();
    write(`${count} ${what}...`);
  };
}
