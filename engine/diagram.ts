/** Parsing shared by every game's diagrams. A diagram is a starting position written as text. */

/** Splits a diagram at line ends or `/`, and returns the trimmed lines that are not empty. */
export function linesOf(diagram: string): string[] {
  return diagram.split(/[\r\n/]+/).map((line) => line.trim()).filter((line) => line !== "");
}
